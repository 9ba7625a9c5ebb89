"""The lines that hold no part of a puzzle in any game: blank ones, comments and rules."""

import re
import unicodedata

from seedcore.reading.text_lines import is_comment

__all__ = ["PADDING", "is_blank", "is_note", "is_nothing", "is_rule", "plain"]

PADDING = ' \t,;"'
"""What a spreadsheet may write round a line's text."""

_PLAIN_SIGNS = (
    dict.fromkeys(range(0x2500, 0x2580), "+")
    | dict.fromkeys((0x2502, 0x2503, 0x2506, 0x250A, 0x2551), "|")
    | {0xB7: ".", 0x2013: "-", 0x2014: "-"}
)
_BLANK = re.compile(r'[\s,;"]*')
_FIELDS = re.compile(r"#(?! )[^,;\t]*+[,;\t]")
_RULE = re.compile(
    r"""
      (?=.*[-+=]) [-+=|:,;"\s]+
    | (?=.*(?:--|==|-\ -|\+\+)) [-+=|:,;"\s*!.']+  # These corners could also be cells.
    """,
    re.VERBOSE,
)


def plain(text: str) -> str:
    """A line with ASCII in the place of box drawing, dashes and wide characters."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_PLAIN_SIGNS))


def is_blank(text: str) -> bool:
    """Whether a line has nothing but spaces and a spreadsheet's empty fields."""
    return _BLANK.fullmatch(text) is not None


def is_note(text: str) -> bool:
    """Whether a line is a comment, even as a spreadsheet saves it, or a spreadsheet's ``sep=;``."""
    bare = text.strip(PADDING)
    if not is_comment(bare):
        return bare.startswith("sep=") and len(bare) <= len("sep=|")
    # After empty fields, a field that starts with # may be a name or a cell among others.
    return is_comment(text.lstrip(' \t"')) or not _FIELDS.match(bare)


def is_nothing(text: str) -> bool:
    """Whether a plain line is blank, a comment or a rule."""
    return is_blank(text) or is_note(text) or is_rule(text)


def is_rule(text: str) -> bool:
    """Whether a plain line is only drawn across a table or under a title."""
    return _RULE.fullmatch(text) is not None

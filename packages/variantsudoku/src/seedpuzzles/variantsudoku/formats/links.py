"""The URLs of f-puzzles, SudokuPad and Interactive Sudoku Solver. Nothing is fetched."""

import json
import re
from typing import Any
from urllib.parse import quote

from seedcore import InvalidPuzzle, Unsupported
from seedcore.errors import quoted
from seedcore.extras import need
from seedcore.notations import urls
from seedpuzzles.variantsudoku.formats import fpuzzles, iss
from seedpuzzles.variantsudoku.parts import Parts

LONGEST = 10_000
"""The most characters in a line, and so in a link.

It is what stops a decompression bomb. The nth code of lz-string gives at most n characters, and
this many characters hold under 5,500 codes, which come to 15 million characters at worst.
"""

_MOST_JSON = 200_000
_SITES = {
    "sudokupad": "https://sudokupad.app/?puzzleid=fpuzzles",
    "f-puzzles": "https://www.f-puzzles.com/?load=",
}
_ISS = "https://sigh.github.io/Interactive-Sudoku-Solver/?q="
_COMPRESSED = re.compile(r"(?:[?&]load=|(?:\w/|[?&]puzzleid=)fpuz(?:zles)?+(?!\.))([^&?#]*)")
_BARE = re.compile(r'[\s"]*(?:fpuz(?:zles)?)?(N4Ig[\w+/=]{16,})[\s",;]*', re.ASCII)
"""Compressed JSON starts with these characters."""
_NOTATION = re.compile(r"[?&]q=(\.[^&#]*)")
_STORED = re.compile(r"f-puzzles\.com/?\?id=|sudokupad\.app/.|crackingthecryptic\.com/\w+[/?].")


def _lzstring() -> Any:
    return need("lzstring", "links", "seedpuzzles-variantsudoku")


def _unpacked(code: str) -> Parts:
    # A query's reader turns a plus into a space, and lz-string's own URL form has - for a slash.
    code = code.rstrip(".").replace(" ", "+").replace("-", "/").replace("$", "=")
    if len(code) > LONGEST:
        raise InvalidPuzzle(f"the link has over {LONGEST:,} characters")
    try:
        text = _lzstring().decompress_from_base64(code) or ""
        if len(text) > _MOST_JSON:
            raise InvalidPuzzle(f"the link unpacks to over {_MOST_JSON:,} characters")
        document = json.loads(text)
    except InvalidPuzzle:
        raise
    except (LookupError, ValueError, RecursionError):
        raise InvalidPuzzle("the f-puzzles link is damaged or cut short")._known() from None
    return fpuzzles.read(document)


def find(text: str) -> Parts | None:
    """The puzzle of the first link in a line that holds one."""
    if bare := _BARE.fullmatch(text):
        return _unpacked(bare[1])
    for url in urls.in_line(text):
        if compressed := _COMPRESSED.search(url.address):
            return _unpacked(compressed[1])
        if (notation := _NOTATION.search(url.address)) and (items := iss.find(notation[1])):
            return iss.read(items)
        if _STORED.search(url.address) and url.written == text.strip(' \t",;'):
            raise InvalidPuzzle(
                f"the link {quoted(url.address)} is a short one, or in SudokuPad's own format, "
                "which has drawings and no rules; use a link with ?load= or fpuzzles in it"
            )._known()
    return None


def to_iss(notation: str) -> str:
    """A link to Interactive Sudoku Solver. No character of its notation needs an escape."""
    return _ISS + notation


def to_fpuzzles(site: object, document: str) -> str:
    """A link that holds the JSON of f-puzzles."""
    if not isinstance(site, str) or site not in _SITES:
        raise Unsupported(f"a link is to sudokupad, f-puzzles or iss, not {quoted(site)}")
    code: str = _lzstring().compress_to_base64(document)
    # f-puzzles writes its own links without escapes.
    link = _SITES[site] + (code if site == "f-puzzles" else quote(code, safe=""))
    if len(link) > LONGEST:
        raise Unsupported(f"the link would have over {LONGEST:,} characters; use to_fpuzzles")
    return link

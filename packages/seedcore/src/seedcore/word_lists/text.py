"""From the text of a list to its entries."""

import json
import os
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from seedcore import reading
from seedcore.arguments import listed
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading.line_kinds import plain
from seedcore.word_lists import headings, markers, tables

COMMAS = ",;\t\n\r\u060c\u061b\u3001\uff0c\uff1b"
"""What parts the words of a list, with the Arabic, Chinese and Japanese forms."""

_COMMA = re.compile(f"[{COMMAS}|]")
_COLUMNS = re.compile(r"(?<=\S) {3,}(?=\S)")
_NEXT_BULLET = re.compile(r"(?<=\S) (?=[\u2022\xb7] )")
_HOLLOW_BULLET = re.compile(r"^ *o\t")
_NEXT_NUMBER = re.compile(r"(?<=\S) +(?=\(?\d{1,3}[.)] )")
_SPACE = re.compile(r"(?<![&\s])\s++(?!&)")
_WRAPPED = re.compile(
    r"(['`_]|\*\*?|__)(?P<inner>[^*_`]+)\1|[\u2018\u201c](?P<curly>.+)[\u2019\u201d]"
)
_REMARK = re.compile(r"\s(?:#\s|//).*|\s_{3,}$")
_SECTION = re.compile(
    r"\[[^\[\],\"']+\]|.*[:\uff1a]|(?:title|name|date|theme|topic|class) ?:.*", re.I
)
_LABELLED = re.compile(r"([^:,;]*[^\d\s:,;][^:,;]*)[:\uff1a](.*)")
_PRINTED_LIST = re.compile(r"(?:[\w ]{1,40}=\s*)?\[(\s*['\"].*)\];?", re.DOTALL)
_FILE_NAME = re.compile(
    r"[^,;\n]*\.(?:txt|text|[ct]sv|md|json|lst|list|dat|docx?|rtf|od[st]|xlsx?|pdf)", re.IGNORECASE
)
_MOST_ENTRIES = 20_000


class ListWarning(UserWarning):
    """A puzzle was made, but a part of the list was left out. The message names it."""


class WordList(NamedTuple):
    """What a list holds."""

    words: list[str]
    notes: list[str]
    """What was passed over though it could have been meant as a word."""


class _Line(NamedTuple):
    text: str
    after_gap: bool
    is_underlined: bool = False


def is_file_name(text: str) -> bool:
    """Whether text ends as the files do in which people keep words."""
    return len(text) < 4096 and _FILE_NAME.fullmatch(text.strip()) is not None


def text_of(source: Any) -> str | None:
    """The text of a string, a path or an open file. None for anything else."""
    if isinstance(source, os.PathLike) or hasattr(source, "read"):
        source = reading.lines(source)
    elif not isinstance(source, str):
        return None
    elif is_file_name(source):
        raise InvalidPuzzle(f"{quoted(source)} is a file's name: to read the file, give a Path")
    return "\n".join(text for _, text in reading.whole(source, "the list"))


def fields(text: str) -> list[str]:
    """What stands between the commas or line ends of a text."""
    return [field for part in _COMMA.split(text) if (field := part.strip().strip('"').strip())]


def read(text: str) -> WordList:
    """The entries of a list, without its numbers, bullets, headings and further columns."""
    if next(islice(_COMMA.finditer(text), 10 * _MOST_ENTRIES, None), None):
        raise InvalidPuzzle(f"the list has over {_MOST_ENTRIES:,} words")
    if (words := _in_json(text.strip())) is not None:
        return WordList(markers.unmarked(words), [])
    if printed := _PRINTED_LIST.fullmatch(text.strip()):
        text = printed[1].replace("\n", ",") + ","
    lines = list(_lines(text))
    if lines and (words := tables.named_column(_texts(lines))):
        return WordList(markers.unmarked(words), [])
    lines, notes = list(_without_labels(lines)), []
    if lines and (texts := tables.without_numbers(_texts(lines))):
        lines = _with_texts(lines, texts)
    if lines and (texts := tables.without_meanings(_texts(lines))):
        lines = _with_texts(lines, texts)
        notes.append("each line was read as a word and its meaning, which was passed over")
    words, titles = _without_titles(lines)
    if titles:
        notes.append(f"passed over as a heading: {listed(map(quoted, titles))}")
    return WordList(words, notes)


def _texts(lines: list[_Line]) -> list[str]:
    return [line.text for line in lines]


def _with_texts(lines: list[_Line], texts: list[str]) -> list[_Line]:
    return [line._replace(text=text) for line, text in zip(lines, texts, strict=True)]


def _in_json(text: str) -> list[str] | None:
    try:
        data = json.loads(text) if reading.starts_json(text) else None
    except (ValueError, RecursionError):
        return None
    words = data.get("words") if isinstance(data, dict) else data
    if data is None or (isinstance(words, list) and all(isinstance(w, str) for w in words)):
        return words
    raise InvalidPuzzle('a list in JSON is ["otter", "badger"], alone or under "words"')


def _lines(text: str) -> Iterator[_Line]:
    """The lines that are not blank, comments or rules."""
    last, after_gap = None, True
    for line in text.split("\n"):
        if reading.is_rule(plain(line)) and line.strip() not in ("-", "+"):
            if last and last.after_gap and not after_gap:
                last = last._replace(is_underlined=True)
            after_gap = True
        elif not fields(line) or (
            reading.is_note(line) and not re.match(r"\s*#(?:\d|[,;\t])", line)
        ):
            after_gap = True
        else:
            yield from [last] if last else []
            last, after_gap = _Line(_REMARK.sub("", line.rstrip(" ")), after_gap), False
    yield from [last] if last else []


def _without_labels(lines: list[_Line]) -> Iterator[_Line]:
    """The lines without what is surely a heading, as in ``Fruit:`` or ``Fruit: fig, pear``."""
    after_heading = False
    for line in lines:
        bare = line.text.strip(f"{reading.PADDING}*_|")
        labelled = _LABELLED.fullmatch(line.text) if len(line.text) < 10_000 else None
        is_heading = len(lines) > 1 and " " in bare and headings.is_heading(bare)
        if is_heading or (_SECTION.fullmatch(bare) and not bare[:-1].isdigit()):
            after_heading = True
            continue
        if labelled and _is_label(labelled[1].strip(' "'), fields(labelled[2])):
            line = _Line(labelled[2], True)
        yield line._replace(after_gap=line.after_gap or after_heading)
        after_heading = False


def _is_label(label: str, rest: list[str]) -> bool:
    """Whether words follow a label, and not a meaning a word."""
    is_list = len(rest) > 1 and 2 * sum(" " in field for field in rest) < len(rest)
    return is_list or headings.names_the_words(label) or headings.names_a_lesson(label)


def entries_of(text: str, is_only_line: bool = False) -> list[str]:
    """A line's entries, with their markers. Spaces part them if nothing else in the list does."""
    if re.match(r"\s*\(?\d{1,3}[.)] ", text):
        text = _NEXT_NUMBER.sub(",", text)
    text = _NEXT_BULLET.sub(",", _HOLLOW_BULLET.sub("- ", text))
    if not _COMMA.search(text.strip()):
        text = (_SPACE if is_only_line else _COLUMNS).sub(",", text.strip())
    return list(map(_unwrapped, fields(text)))


def _unwrapped(entry: str) -> str:
    """An entry without quotes or Markdown's emphasis."""
    match = _WRAPPED.fullmatch(entry)
    return (match["inner"] or match["curly"]).strip() if match else entry


def _without_titles(lines: list[_Line]) -> tuple[list[str], list[str]]:
    """The words, and the lines that only their place or their wording shows to be headings."""
    split = [entries_of(line.text, len(lines) == 1) for line in lines]
    if sum(map(len, split)) > _MOST_ENTRIES:
        raise InvalidPuzzle(f"the list has over {_MOST_ENTRIES:,} words")
    entries = iter(markers.marked([entry for row in split for entry in row]))
    rows = [list(islice(entries, len(row))) for row in split]
    titled = _titles(lines, rows) if len(lines) > 1 else set()
    kept = (entry for at, row in enumerate(rows) if at not in titled for entry in row)
    words = [_unwrapped(entry.text) for entry in kept if entry.text]
    if (
        len(lines) > 1
        and words
        and split[min({*range(len(lines))} - titled)] == [str(len(words) - 1)]
    ):
        del words[0]  # It counts the others.
    return words, [" ".join(split[at]) for at in sorted(titled)]


def _titles(lines: list[_Line], rows: list[list[markers.Entry]]) -> set[int]:
    marked = [any(entry.is_marked for entry in row) for row in rows]
    lone = [len(row) == 1 and not row[0].is_marked for row in rows]
    titles = {
        at
        for at, row in enumerate(rows[:-1])
        if lone[at] and (lines[at].is_underlined or headings.names_a_lesson(row[0].text))
    }
    if lone[0] and headings.names_the_words(rows[0][0].text):
        titles.add(0)
    if sum(marked) > 1 or sum(entry.is_marked for row in rows for entry in row) > 1:
        # What has no marker is a heading above the first entry, or where a new group starts.
        first = marked.index(True)
        if 2 * sum(marked) >= len(rows) - first > 0 and first <= max(1, sum(marked)):
            starts = (at for at in range(first, len(rows) - 1) if lone[at] and marked[at + 1])
            titles |= {*range(first), *(at for at in starts if first or lines[at].after_gap)}
        return titles
    apart = [at for at in range(len(rows) - 1) if lone[at] and _stands_apart(at, lines, rows)]
    return titles | {*apart} if apart and apart[0] <= len(titles) else titles


def _stands_apart(at: int, lines: list[_Line], rows: list[list[markers.Entry]]) -> bool:
    """Whether a line has a capital, gaps on both sides, and then a group of several words."""
    text = rows[at][0].text
    has_group = len(rows[at + 1]) > 1 or (at + 2 < len(lines) and not lines[at + 2].after_gap)
    return text[:1].isupper() and lines[at].after_gap and lines[at + 1].after_gap and has_group

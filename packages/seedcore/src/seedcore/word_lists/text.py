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
_NEXT_NUMBER = re.compile(r"(?<=\S) +(?=\(?\d{1,3}[.)]\D)")
_SPACE = re.compile(r"(?<![&\s])\s++(?!&)")
_WRAPPED = re.compile(
    r"(['`_]|\*\*?|__)(?P<inner>[^*_`]+)\1|[\u2018\u201c](?P<curly>.+)[\u2019\u201d]"
)
_REMARK = re.compile(r"\s(?:#\s|//).*|\s_{3,}$")
_SECTION = re.compile(
    r"""\[[^\[\],"']+\] | .*[:\uff1a] | (?:title|name|date|theme|topic|class)\ ?:.*
    | ([-=~])\1[^,;]*\1\1""",
    re.VERBOSE | re.IGNORECASE,
)
_LABELLED = re.compile(r"((?![\d\s]*+[:\uff1a])[^:\uff1a,;]++)[:\uff1a](.*)")
_PRINTED_LIST = re.compile(r"(?:[\w ]{1,40}=\s*)?\[(\s*['\"].*)\];?", re.DOTALL)
_FILE_NAME = re.compile(
    r"[^,;\n]*\.(?:txt|text|[ct]sv|md|json|lst|list|dat|docx?|rtf|od[st]|xlsx?|pdf)", re.IGNORECASE
)
_MOST_ENTRIES = 20_000
_LONGEST_HEADING = 300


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
    if lines and (words := tables.named_column(_texts(lines))) is not None:
        return WordList(markers.unmarked(words), [])
    lines, labels = _without_labels(lines)
    notes = []
    if lines and (texts := tables.without_numbers(_texts(lines))):
        lines = _with_texts(lines, texts)
    if lines and (texts := tables.without_meanings(_texts(lines))):
        lines = _with_texts(lines, texts)
        notes.append("each line was read as a word and its meaning, which was passed over")
    words, titles = _without_titles(lines)
    if doubtful := labels + titles:
        notes.append(f"passed over as a heading: {listed(map(quoted, doubtful))}")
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
    if isinstance(words, list):
        words = [item.get("word") if isinstance(item, dict) else item for item in words]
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


def _without_labels(lines: list[_Line]) -> tuple[list[_Line], list[str]]:
    """The lines without marked headings, and labels that could be words, as in ``Fig: a, b``."""
    labels = [_LABELLED.fullmatch(line.text) for line in lines]
    lists = [_is_list(rest) for label in labels if label and (rest := fields(label[2]))]
    in_groups = len(lines) == 1 or 2 * sum(lists) >= len(lists)
    kept, doubtful, after_heading = [], [], False
    for line, label in zip(lines, labels, strict=True):
        if _is_heading(line, is_only_line=len(lines) == 1):
            after_heading = True
            continue
        name = label[1].strip(' "') if label else ""
        if label and (in_groups or headings.is_label(name)):
            doubtful += [] if headings.is_label(name) else [name]
            line = _Line(label[2], True)
        kept.append(line._replace(after_gap=line.after_gap or after_heading))
        after_heading = False
    return kept, doubtful


def _is_heading(line: _Line, is_only_line: bool) -> bool:
    bare = line.text.strip(f"{reading.PADDING}*_|")
    if len(bare) > _LONGEST_HEADING or bare[:-1].isdigit():
        return False
    may_announce = not is_only_line and " " in bare and (line.after_gap or re.search(r"\d", bare))
    return bool(_SECTION.fullmatch(bare) or (may_announce and headings.is_heading(bare)))


def _is_list(rest: list[str]) -> bool:
    """Whether what follows a colon is several words, and not the meaning of one."""
    return len(rest) > 1 and 2 * sum(" " in field for field in rest) < len(rest)


def entries_of(text: str, is_only_line: bool = False) -> list[str]:
    """A line's entries, with their markers. Spaces part them if nothing else in the list does."""
    if re.match(r"\s*\(?\d{1,3}[.)]\D", text):
        text = _NEXT_NUMBER.sub(",", text)
    text = _NEXT_BULLET.sub(",", _HOLLOW_BULLET.sub("- ", text))
    if not _COMMA.search(text.strip()):
        spaced = _SPACE.sub(",", text.strip()) if is_only_line else ""
        marks = [entry.is_marked for entry in markers.marked(fields(spaced)[:_MOST_ENTRIES])]
        is_one_entry = marks[:2] == [True, True] and not any(marks[2:])
        text = spaced if spaced and not is_one_entry else _COLUMNS.sub(",", text.strip())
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
    first = split[min({*range(len(lines))} - titled)] if len(lines) > 1 else []
    if words[:1] == first == [str(len(words) - 1)]:
        del words[0]  # It counts the others.
    return words, [" ".join(split[at]) for at in sorted(titled)]


def _titles(lines: list[_Line], rows: list[list[markers.Entry]]) -> set[int]:
    marked = [any(entry.is_marked for entry in row) for row in rows]
    lone = [len(row) == 1 and not row[0].is_marked for row in rows]
    bold = {at for at, line in enumerate(lines) if line.text.lstrip().startswith("**")}
    underlined = {at for at, line in enumerate(lines) if line.is_underlined}
    styled = underlined | (bold if 2 * len(bold) < len(lines) else set())
    titles = {
        at
        for at, row in enumerate(rows[:-1])
        if lone[at] and (at in styled or headings.names_a_lesson(row[0].text))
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
    """Whether a line has a capital, and is set off from a group of several words below it."""
    below, is_row = rows[at + 1], len(rows[at + 1]) > 1
    has_group = is_row or (at + 2 < len(lines) and not lines[at + 2].after_gap)
    is_parted = lines[at + 1].after_gap or (is_row and all(one.text.islower() for one in below))
    return rows[at][0].text[:1].isupper() and lines[at].after_gap and is_parted and has_group

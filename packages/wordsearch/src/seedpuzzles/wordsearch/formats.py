"""Puzzles in a text file: a grid, then its words."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from attrs import define, field

from seedcore import batch, reading, word_lists
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading import Line, Record
from seedcore.reading.line_kinds import plain
from seedcore.reading.size_lines import size_numbers
from seedpuzzles.wordsearch import letters
from seedpuzzles.wordsearch._engine import MAX_WORDS
from seedpuzzles.wordsearch.puzzle import Puzzle

_HEADING = re.compile(
    r'[\s",;]*(?:(title)|(?:find )?(?:the |these )?words?(?: list| bank| to find)?) ?:(.*)', re.I
)
_COUNT = re.compile(r"\(?[0-9]{1,3}\)?")
_BETWEEN_CELLS = re.compile(r'[\s,;|"\u2502]+')
# The empty cells that a spreadsheet writes after a title.
_PADDING = re.compile(r'"?(?<![,;])[,;]{2,}+$')


@define
class _Draft:
    """A puzzle's lines, as far as they are read."""

    line: int = 0
    title: str | None = None
    rows: list[list[str]] = field(factory=list)
    words: list[str] | None = None
    """The lines of the list, once it has begun."""
    size: str = ""
    """A line above the grid that looks like its size."""
    is_written: bool = False
    """Whether the list starts on its heading's line and has commas, as ``to_text`` writes it."""

    @property
    def is_spaced(self) -> bool:
        return any(len(row) > 1 for row in self.rows[:1])

    @property
    def list_is_open(self) -> bool:
        """Whether the list is empty so far, or ends in one comma, as a spreadsheet's need not."""
        last = next((line for line in reversed(self.words or ()) if not _is_label(line)), None)
        return last is None or re.search(r"[^,],\s*$", last) is not None


def _is_label(text: str) -> bool:
    """Whether a line may only count or announce the words. The grid decides: 007 can be a word."""
    text = text.strip(f"{reading.PADDING}|")
    return text.endswith(":") or bool(_COUNT.fullmatch(text)) or word_lists.is_heading(text)


def _cells(text: str) -> list[str]:
    return [cell for cell in _BETWEEN_CELLS.split(text) if cell]


def _is_letter(text: str) -> bool:
    if len(text) == 1:
        return True
    try:
        return len(letters.split(letters.capitals(text))) == 1
    except InvalidPuzzle:
        return False


def _is_spaced_row(cells: list[str]) -> bool:
    """Whether a line is meant as letters with gaps between them, even with some spoiled."""
    return sum(map(_is_letter, cells)) > max(1, len(cells) // 2)


def scan(
    lines: Iterator[Line], from_board: Callable[[Mapping[str, Any]], Puzzle]
) -> Iterator[Record]:
    """Every puzzle in the lines, or the error that stands in its place."""
    for draft in _drafts(lines):
        yield Record(draft.line, batch.attempt(lambda one: _build(one, from_board), draft))


def _drafts(lines: Iterator[Line]) -> Iterator[_Draft]:
    draft, after_gap = _Draft(), False
    for number, text in lines:
        if len(draft.rows) + len(draft.words or ()) > reading.MAX_ROWS:
            raise InvalidPuzzle(f"line {number}: this is far too long for a word search")
        cells = _cells(text)
        if not cells:
            after_gap = True
            continue
        if reading.is_note(text) or reading.is_rule(plain(text)):
            continue
        if draft.words and cells == ["0", "0"]:  # The end of a programming contest's input.
            continue
        heading = _HEADING.fullmatch(text)
        is_row = not heading and _is_spaced_row(cells)
        if (
            not heading
            and not is_row
            and _is_label(text)
            and _is_past_grid(draft, cells, after_gap)
        ):
            if draft.words is None:
                draft.words, after_gap = [], False
            draft.words.append(text)
            continue
        if heading:
            starts_next = draft.words is not None or bool(heading[1] and draft.rows)
        elif draft.words is None:
            starts_next = False
        elif is_row:
            starts_next = after_gap or not draft.list_is_open
        else:
            starts_next = after_gap and not draft.list_is_open and len(word_lists.fields(text)) < 2
        if starts_next:
            yield draft
            draft = _Draft()
        draft.line = draft.line or number
        if heading and heading[1]:
            draft.title = _PADDING.sub("", heading[2])
        elif heading:
            draft.words = [heading[2]] if word_lists.fields(heading[2]) else []
            draft.is_written = bool(draft.words) and "," in heading[2]
        elif draft.words is not None:
            draft.words.append(text)
        else:
            if len(draft.rows) < 2 and any(size_numbers(text)):
                draft.size = text
            _add_to_grid(draft, text, cells, is_row, after_gap)
        after_gap = False
    if draft.line:
        yield draft


def _is_past_grid(draft: _Draft, cells: list[str], after_gap: bool) -> bool:
    """Whether a line that is no spaced row comes after the last row."""
    if draft.words is not None or len(draft.rows) < 2:
        return draft.words is not None
    return draft.is_spaced or after_gap or list(map(len, cells)) != [len(draft.rows[-1][0])]


def _is_size(first: list[str], cells: list[str]) -> bool:
    """Whether a first line is a size or a count, as ``8 8`` above a row of eight letters."""
    line, row = "".join(first), "".join(cells)
    is_numbers = (len(first) <= 3 and line.isdigit()) or bool(size_numbers(" ".join(first)))
    return is_numbers and (len(line) != len(row) or "x" in line) and row.isalpha()


def _add_to_grid(draft: _Draft, text: str, cells: list[str], is_row: bool, after_gap: bool) -> None:
    """Takes a line before the list as a row, a title to pass over, or the list's first line."""
    if len(draft.rows) == 1 and _is_size(draft.rows[0], cells):
        draft.rows = []
    fits = is_row if draft.is_spaced else len(cells) == 1 and not after_gap
    if draft.rows and fits:
        draft.rows.append(cells)
    elif len(draft.rows) > 1 and not is_row:
        draft.words = [text]
    elif is_row or len(cells) == 1:
        # A lone word before a gap or a spaced row was a title.
        draft.rows = [*draft.rows, cells] if len(draft.rows) > 1 else [cells]
    elif not draft.is_spaced:
        draft.rows = []
    else:
        draft.rows.append(cells)


def _build(draft: _Draft, from_board: Callable[[Mapping[str, Any]], Puzzle]) -> Puzzle:
    if len(draft.rows) < 2:
        seen = f"; {quoted(' '.join(draft.rows[0]))} stands alone" if draft.rows else ""
        raise InvalidPuzzle(f"expected rows of letters, then 'Words:' and the words{seen}")
    board = {"rows": [" ".join(row) for row in draft.rows], "title": draft.title}

    def holds(entry: str) -> bool:
        try:
            return any(from_board(board | {"words": [entry]})._board.find())
        except InvalidPuzzle:
            return False

    words = _words(draft, holds)
    if not words:
        raise InvalidPuzzle("the grid has no words: list them after it, following 'Words:'")
    puzzle = from_board(board | {"words": words})
    if draft.size and _cells(draft.size) not in draft.rows:
        _check_size(draft.size, puzzle)
    return puzzle


def _check_size(text: str, puzzle: Puzzle) -> None:
    """The numbers above a grid are its sides and its words. A small one may count puzzles."""
    numbers, (rows, columns), words = sorted(size_numbers(text)), puzzle.shape, len(puzzle.words)
    meant = [[rows, columns], [rows, columns, words], [words], [1], [2], [3]]
    meant += [[rows], [rows, words]] if rows == columns else []
    if numbers not in map(sorted, meant):
        stated = quoted(text.strip(reading.PADDING))
        cause = f"the size line says {stated}, and the grid has {rows} rows of {columns}"
        raise InvalidPuzzle(cause)._known()


def _words(draft: _Draft, holds: Callable[[str], bool]) -> list[str]:
    """The list without labels and markers. ``holds`` says whether the grid has an entry."""
    lines = draft.words or []
    entries = word_lists.fields("\n".join(lines))
    # A lone number has no list to count, so it is the word.
    if len(entries) > 3 * MAX_WORDS or (len(entries) == 1 and entries[0].isdigit()):
        return entries
    has_commas = any("," in line for line in lines)
    if draft.is_written:
        # The list as it was written ends at its first line without a comma.
        end = next((at for at, line in enumerate(lines, 1) if not line.endswith(",")), len(lines))
        lines = lines[:end] + [line for line in lines[end:] if not _is_label(line) or holds(line)]
        return word_lists.fields("\n".join(lines))
    kept = (line for line in lines if not _is_label(line) or holds(line.strip(reading.PADDING)))
    entries = [entry for line in kept for entry in word_lists.entries_of(line)]
    bare = word_lists.unmarked(entries)
    if len(bare) == len(entries):
        # The grid shows whether a number in front of a word is a part of it.
        for at, entry in enumerate(entries):
            if entry[0].isdigit():
                bare[at] = (
                    entry if holds(entry) else (word_lists.unmarked([bare[at]]) or [entry])[0]
                )
    if has_commas:
        return bare
    # An entry with spaces is one phrase if the grid has that, and else several words.
    return [w for one in bare for w in ([one] if " " not in one or holds(one) else one.split())]

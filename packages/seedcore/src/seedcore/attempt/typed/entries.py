"""Typed moves in a game whose entries go into cells, or on their sides."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from seedcore.attempt.typed.boards import numbered
from seedcore.attempt.typed.notation import Notation
from seedcore.attempt.typed.words import END, Words, name
from seedcore.errors import UnreadableMove
from seedcore.results import Cell

if TYPE_CHECKING:
    from seedcore.grid import GridPuzzle, GridState

_ERASERS = (".", "_", "erase", "clear")
# A hyphen needs its equals sign, as without one it makes a range.
_VALUE = rf"(?: ?[=:] ?| (?!-)|(?=[^\w ,;.-]))([^ ,;]+){END}"
_ANOTHER_NOTE = rf",? ?(\d+|[a-g]){END}"


class GridNotation(Notation["GridState[Any]"]):
    """A cell or a range, and then a value.

    ``signs`` gives the words for each value, with the usual one first, and ``meaning`` says what
    they mean.
    """

    def __init__(self, signs: Mapping[int, Sequence[str]] | None = None, meaning: str = "") -> None:
        self._signs = {word: str(value) for value, words in (signs or {}).items() for word in words}
        self._signs |= dict.fromkeys(_ERASERS, ".")
        self._usual, self._meaning = signs[1][0] if signs else "1", meaning

    def _example(self, state: "GridState[Any]") -> tuple[str, str]:
        """What follows a cell's name in a move that writes, and in one that erases."""
        side = f".{sides[0]}" if (sides := _sides(state.puzzle)) else ""
        return f"{side}={self._usual}", f"{side}=."

    def help(self, state: "GridState[Any]") -> str:
        """A few sentences on what to type."""
        if sides := _sides(state.puzzle):
            return (
                f"Type a cell, its side ({', '.join(sides)}) and a digit: r3c2 {sides[0]} 1, or "
                f"r3c2 {sides[0][0]} 1. A dot erases. Several moves can share a line."
            )
        usual = self._usual
        sentences = (
            f"Type a cell and a value: r3c2 {usual}, or B3 {usual} for column B, row 3.",
            self._meaning,
            f"A dot erases. Several moves can share a line, and r1c1-r1c4 {usual} is a range.",
        )
        return " ".join(filter(None, sentences))

    def read(self, state: "GridState[Any]", text: str) -> list[str]:
        """The moves in a text."""
        return self._read(state, text, notes=False)

    def read_notes(self, state: "GridState[Any]", text: str) -> list[str]:
        """A cell may have several values, as ``r3c2 1 4 7``, or ``r3c2 147`` up to 9x9."""
        return self._read(state, text, notes=True)

    def _read(self, state: "GridState[Any]", text: str, notes: bool) -> list[str]:
        puzzle, (writes, erases) = state.puzzle, self._example(state)
        advice = f"write r3c5{writes}, or r3c5{erases} to erase"
        if "-" in self._signs:
            text = re.sub(r"(?<=\d)[ \t]*-[ \t]*(?=[,;\r\n]|$)", "=-", text)
            if re.search(r"\d[ \t]*-\s", text):
                raise UnreadableMove(
                    "a hyphen and a space may mean two things: write r1c1-r1c5 for a range, or "
                    "r1c1=- for one cell"
                )
        words, moves = Words(text, advice, puzzle.shape), []
        while words.next_move():
            cells = _without_blocked(puzzle, words.cells())
            side = "." + words.need(r"[. ]?([a-z]+)")[1] if _sides(puzzle) else ""
            values = [words.need(_VALUE)[1]]
            while notes and (more := words.take(_ANOTHER_NOTE)):
                values.append(more[1])
            if notes and puzzle.values[-1] <= 9:
                values = [v for word in values for v in (word if word.isdigit() else [word])]
            values = [self._signs.get(word, word) for word in values]
            if not all(value == "." or (value.isalnum() and len(value) <= 3) for value in values):
                words.refuse(taken=True)
            if notes and "." in values:
                raise UnreadableMove("a note has a value: to rub one out, write it again")
            moves += [f"{name(cell)}{side}={value}" for cell in cells for value in values]
        return moves

    def board(self, state: "GridState[Any]") -> str:
        """The game's own text, with numbers. A figure of edges has them already."""
        if _sides(state.puzzle):
            return state.to_text()
        return numbered(state.to_text(), *_cell_places(state.puzzle))


def _without_blocked(puzzle: "GridPuzzle", cells: Sequence[Cell]) -> Sequence[Cell]:
    """A range passes over walls and trees. If it has nothing else, playing it will say so."""
    from seedcore.grid.cells import BLOCKED

    if len(cells) < 2 or _sides(puzzle):
        return cells
    width = puzzle.shape[1]
    blocked = {divmod(at, width) for at, cell in enumerate(puzzle._cells) if cell == BLOCKED}
    return [cell for cell in cells if cell not in blocked] or cells


def _sides(puzzle: "GridPuzzle") -> Sequence[str]:
    return getattr(puzzle._places, "_side_names", ())


@lru_cache(16)
def _cell_places(puzzle: "GridPuzzle") -> tuple[list[int], list[int]]:
    """The line of each row in a board's text, and where in it each column ends.

    They are found by writing into a cell and seeing what changes, so a game need not say.
    """
    from seedcore.grid.cells import BLOCKED, EMPTY

    cells, (height, width) = puzzle._cells, puzzle.shape
    lines: dict[int, int] = {}
    ends: dict[int, int] = {}
    for index, cell in enumerate(cells):
        row, col = divmod(index, width)
        if cell == BLOCKED or (row in lines and col in ends):
            continue
        blank, written = (
            puzzle._text(cells[:index] + bytes([value]) + cells[index + 1 :]).splitlines()
            for value in (EMPTY, puzzle.values[-1])
        )
        lines[row], ends[col] = max(
            (line, at)
            for line, pair in enumerate(zip(blank, written, strict=True))
            for at, (before, after) in enumerate(zip_longest(*pair, fillvalue=" "))
            if before != after
        )
    return _evenly(lines, height), _evenly(ends, width)


def _evenly(known: Mapping[int, int], count: int) -> list[int]:
    """Spaces the rows or columns that are wholly blocked as the others are spaced."""
    first, last = min(known), max(known)
    step = (known[last] - known[first]) // (last - first) if last > first else 1
    return [known.get(index, known[first] + step * (index - first)) for index in range(count)]

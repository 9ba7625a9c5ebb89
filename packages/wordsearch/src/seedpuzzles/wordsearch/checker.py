"""A second reader of the grid, written from the rules alone. It shares no code with the engine."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from seedcore import batch
from seedcore.errors import InvalidPuzzle, MultipleSolutions, NoSolution
from seedcore.results import Cell

Path = tuple[Cell, ...]

_LEVEL_OF_STEP = {
    (0, 1): "easy",
    (1, 0): "easy",
    (1, 1): "medium",
    (-1, 1): "medium",
    (0, -1): "hard",
    (-1, 0): "hard",
    (-1, -1): "expert",
    (1, -1): "expert",
}


def _paths(
    grid: Sequence[Sequence[str]], words: Mapping[str, tuple[str, ...]]
) -> dict[str, list[Path]]:
    """Where each word can be read. The same cells count once, whichever way they are read."""
    names = {letters: name for name, letters in words.items()}
    openings = {letters[:length] for letters in names for length in range(1, len(letters) + 1)}
    paths: dict[str, dict[frozenset[Cell], Path]] = {name: {} for name in words}
    rows, columns = range(len(grid)), range(len(grid[0]))
    # The easiest directions come first, so a palindrome is read the easier way.
    for (down, across), row, col in product(_LEVEL_OF_STEP, rows, columns):
        batch.checkpoint()
        read: tuple[str, ...] = ()
        path: Path = ()
        while row in rows and col in columns and (read := (*read, grid[row][col])) in openings:
            path += ((row, col),)
            if read in names:
                paths[names[read]].setdefault(frozenset(path), path)
            row, col = row + down, col + across
    return {name: list(found.values()) for name, found in paths.items()}


def _place(path: Path) -> str:
    return "-".join(f"r{row + 1}c{col + 1}" for row, col in (path[0], path[-1]))


def _unaccented(letter: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(c))


def verify(
    grid: Sequence[Sequence[str]],
    words: Mapping[str, tuple[str, ...]],
    level: str | None,
    crude: Iterable[str],
) -> dict[str, Path]:
    """Each word's cells, if it stands once, the level is true, and the filler is clean."""
    lines = {}
    for name, paths in _paths(grid, words).items():
        if not paths:
            raise NoSolution(f"the grid does not hold {name}")
        if len(paths) > 1:
            raise MultipleSolutions(f"{name} is at {_place(paths[0])} and at {_place(paths[1])}")
        lines[name] = paths[0]
    steps = {(second[0] - first[0], second[1] - first[1]) for first, second, *_ in lines.values()}
    hardest = [name for step, name in _LEVEL_OF_STEP.items() if step in steps][-1]
    if level not in (None, hardest):
        raise InvalidPuzzle(f"the words' directions make the puzzle {hardest}, not {level}")
    plain = [[_unaccented(letter) for letter in row] for row in grid]
    for paths in _paths(plain, {word: tuple(word) for word in sorted(crude)}).values():
        for path in paths:
            if not any(set(path) <= set(line) for line in lines.values()):
                raise InvalidPuzzle(f"{_place(path)} spells a crude word")
    return lines


def compare(lines: Mapping[str, Path], answer: Mapping[str, Path]) -> None:
    """Raises unless an answer has the lines that ``verify`` found."""
    for name, line in lines.items():
        if answer.get(name) != line:
            raise InvalidPuzzle(f"the solution does not have {name} at {_place(line)}")

"""The notation of Interactive Sudoku Solver: items such as ``.Thermo~R1C1~R1C2``, end to end.

An item without a name lists givens, as ``.~R1C1_5``, or a cell's candidates, as ``.~R1C1_2_4``.
"""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from seedcore import InvalidPuzzle, documents
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.grid.cells import name
from seedcore.grid.fields.groups import grouped, renumbered
from seedpuzzles.variantsudoku import geometry, kinds
from seedpuzzles.variantsudoku.field import lacking
from seedpuzzles.variantsudoku.formats import spelling
from seedpuzzles.variantsudoku.kinds import Constraint, whisper
from seedpuzzles.variantsudoku.kinds.base import Mark
from seedpuzzles.variantsudoku.parts import Parts

Item: TypeAlias = Sequence[str]
"""A name and its arguments."""

_KINDS: dict[str, type[Constraint]] = {
    "AllDifferent": kinds.Distinct,
    "Cage": kinds.Cage,
    "Thermo": kinds.Thermo,
    "Arrow": kinds.Arrow,
    "Whisper": kinds.Whisper,
    "Renban": kinds.Renban,
    "WhiteDot": kinds.WhiteDot,
    "BlackDot": kinds.BlackDot,
    "X": kinds.X,
    "V": kinds.V,
    "AntiKnight": kinds.AntiKnight,
    "AntiKing": kinds.AntiKing,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_DIAGONALS = {"-1": geometry.falling, "1": geometry.rising}
_START = re.compile(r"(?<![\w.~/])\.(?:[A-Z][a-z]\w*+|[A-Z]*+(?=~))")
_END = re.compile(r'[,;"\t#`|]|$')


def find(text: str) -> list[Item] | None:
    """The items in a line, which may have other fields before and after them."""
    if not (start := _START.search(text)):
        return None
    end = next(_END.finditer(text, start.start())).start()
    if "~" in text[: start.start()] + text[end:]:
        raise InvalidPuzzle(f"{quoted(text.strip())} is not one run of items that start with a dot")
    return [
        item.split("~") for item in "".join(text[start.start() : end].split()).split(".") if item
    ]


def has_givens(items: Sequence[Item]) -> bool:
    """Whether any item gives a cell one digit."""
    return any(word.count("_") == 1 for item in items if item[0] in ("", "Given") for word in item)


def size_in(items: Sequence[Item], usual: int = 9) -> int:
    """The size that the items state."""
    shapes = {"~".join(item[1:]) for item in items if item[0] == "Shape" and item[1:]}
    if len(shapes) > 1:
        raise InvalidPuzzle("the puzzle has two different Shapes")
    for shape in shapes:
        if not (square := re.fullmatch(r"(\d\d?)x\1(?:~(?:(?:1-)?\1)?(?:~Sudoku)?)?", shape, re.A)):
            raise InvalidPuzzle(f"the Shape {quoted(shape)} is not a square with digits from 1")
        return int(square[1])
    return usual


def read(items: Sequence[Item], parts: Parts | None = None) -> Parts:
    """The puzzle of some items, or what they make of a grid that stands above them."""
    parts = parts or Parts.blank(size_in(items))
    _read_regions(items, parts)
    for label, *words in items:
        if label in _KINDS:
            _read_constraint(label, words, parts)
        elif label in ("", "Given"):
            spelling.add_candidates(parts, [_candidates(word, parts) for word in words])
        elif label == "Diagonal":
            if (direction := "~".join(words)) not in _DIAGONALS:
                raise InvalidPuzzle(f"a Diagonal is 1 or -1, not {quoted(direction)}")
            parts.add(kinds.Distinct, _DIAGONALS[direction](parts.size))
        elif label == "Windoku":
            spelling.add_windows(parts)
        elif label == "DisjointSets":
            spelling.add_disjoint_groups(parts)
        elif label not in ("Shape", "NoBoxes", "Jigsaw"):
            raise lacking(label)
        if words and label in ("Windoku", "DisjointSets", "NoBoxes"):
            raise InvalidPuzzle(f"{label} cannot be followed by {quoted(words[0])}")
    return parts


def _read_regions(items: Sequence[Item], parts: Parts) -> None:
    """Jigsaw pieces that lie over boxes, or that leave cells out, are extra houses."""
    size = parts.size
    if any(item[0] == "NoBoxes" for item in items):
        parts.regions = bytes(cell // size for cell in range(size**2))
    for layout in (item[-1] for item in items if item[0] == "Jigsaw"):
        if len(layout) != size**2:
            raise InvalidPuzzle(f"the Jigsaw has {len(layout)} cells, not {size**2}")
        groups = grouped(layout)
        houses = [cells for cells in groups if len(cells) == size]
        if len(groups) - len(houses) > 1:
            raise InvalidPuzzle(f"the pieces of the Jigsaw do not have {size} cells each")
        if len(houses) == size and len(set(parts.regions[:size])) == 1:
            parts.regions = renumbered(layout)
        else:
            for cells in houses:
                parts.add(kinds.Distinct, cells)


def _candidates(word: str, parts: Parts) -> tuple[int, list[int]]:
    cell, *digits = word.split("_")
    return parts.cell(cell), [
        documents.integer(f"a digit of {quoted(cell)}", one) for one in digits
    ]


def _read_constraint(label: str, words: list[str], parts: Parts) -> None:
    kind, number = _KINDS[label], None
    if kind in (kinds.Cage, kinds.Whisper) and words and not words[0].upper().startswith("R"):
        number = documents.integer(f"the number of a {label}", words.pop(0) or 0)
    cells = list(map(parts.cell, words))
    if kind is kinds.Whisper:
        spelling.add_whisper(parts, cells, 5 if number is None else number)
    elif kind is kinds.Renban:
        spelling.add_renban(parts, cells)
    elif kind is kinds.Cage:
        if number is None:
            raise InvalidPuzzle("a Cage has no sum before its cells")
        parts.add(kind if number else kinds.Distinct, cells, number)
    elif issubclass(kind, Mark) and len(cells) > 2:
        if len(set().union(*(pairs := geometry.touching(cells, parts.size)))) < len(set(cells)):
            raise InvalidPuzzle(f"a cell of the {label} at {words[0]} is beside none of the others")
        for pair in pairs:
            parts.add(kind, pair)
    else:
        parts.add(kind, cells)


def _items(parts: Parts) -> Iterator[Sequence[object]]:
    size = parts.size
    spelled = [name(cell, size).upper() for cell in range(size**2)]
    diagonals = {cells(size): direction for direction, cells in _DIAGONALS.items()}
    yield "Shape", f"{size}x{size}"
    if not geometry.has_boxes(parts.regions):
        yield ("NoBoxes",)
        yield "Jigsaw", "".join(map(str, parts.regions))
    for one in parts.constraints:
        cells = [spelled[cell] for cell in one.cells]
        if isinstance(one, kinds.Odd | kinds.Even):
            yield "", *("_".join([cell, *map(str, one.digits(size))]) for cell in cells)
        elif isinstance(one, kinds.Distinct) and one.cells in diagonals:
            yield "Diagonal", diagonals[one.cells]
        else:
            number = whisper.gap(size) if isinstance(one, kinds.Whisper) else one.sum
            yield _NAMES[type(one)], *([number] if number else []), *cells
    if givens := [
        f"{spelled[at]}_{digit}" for at, digit in enumerate(parts.givens) if digit != EMPTY
    ]:
        yield "", *givens


def write(parts: Parts) -> str:
    """The items of a puzzle. ``Shape`` always comes first, which parts it from the line above."""
    return "".join("." + "~".join(map(str, item)) for item in _items(parts))

"""A puzzle in words, for data sets."""

from collections.abc import Iterator, Sequence

from seedcore.toolkit.questions import CELL_NAMES, Question, grid_reply, spaced
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.formats import text
from seedpuzzles.variantsudoku.kinds import KINDS, whisper
from seedpuzzles.variantsudoku.parts import Parts
from seedpuzzles.variantsudoku.puzzle import Puzzle


def _regions(parts: Parts) -> Iterator[str]:
    if geometry.has_boxes(parts.regions):
        rows, columns = geometry.box_of(parts.size)
        yield f"The regions are boxes, {rows} rows high and {columns} columns wide."
    else:
        yield "Cells with the same letter in this map form a region:"
        yield "\n".join(text.region_rows(parts))


def _constraints(parts: Parts) -> Iterator[str]:
    if any(constraint.cells for constraint in parts.constraints):
        yield f"The rules below hold as well, and there are no others. {CELL_NAMES}"
    for kind in KINDS:
        own = [one for one in parts.constraints if type(one) is kind]
        meaning = kind.meaning.format(gap=whisper.gap(parts.size))
        if own and own[0].cells:
            yield "\n".join([f"In each of these lines, {meaning}:", *map(text.statement, own)])
        elif own:
            yield f"Also, {meaning}."


def _ask(puzzle: Puzzle) -> Sequence[str]:
    size, parts = puzzle.size, puzzle._parts
    return (
        f"Solve this Variant Sudoku. Fill the {size}x{size} grid so that each row, each column and "
        f"each region holds every digit from 1 to {size} once. Keep any given digits; a dot is an "
        "empty cell.",
        spaced(puzzle.givens),
        *_regions(parts),
        *_constraints(parts),
        grid_reply(puzzle, "digits"),
    )


QUESTION = Question(_ask)

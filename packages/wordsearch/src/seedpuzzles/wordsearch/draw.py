"""A puzzle as text and as SVG."""

from collections.abc import Sequence
from functools import partial
from math import atan2, ceil, cos, sin
from typing import TYPE_CHECKING

from seedcore import Hint, svg
from seedcore.grid import GridDrawing
from seedcore.results import Cell
from seedpuzzles.wordsearch.letters import width
from seedpuzzles.wordsearch.results import Placement

if TYPE_CHECKING:
    from seedpuzzles.wordsearch.puzzle import Puzzle

_TEXT_WIDTH = 72
_UNIT = 34
_RULER = 22
"""Room for the numbers of the rows and columns."""
_LIST_SIZE, _LIST_PITCH = 15, 22
_TITLE_SIZE, _TITLE_ROOM = 22, 36
_CAPITAL = 0.72
"""A generous width for one terminal column of capitals, as a share of the font's size."""
_MARKERS = tuple(
    svg.Colour(colour, printed="#777777")
    for colour in ("#f4b400", "#34a853", "#4285f4", "#ea4335", "#a142f4", "#12b5cb", "#fa7b17")
)


def text(puzzle: "Puzzle") -> str:
    """The title, the rows with their columns in line, and the words."""
    widths = {letter: width(letter) for row in puzzle.grid for letter in set(row)}
    widest = max(widths.values())
    lines = [f"Title: {puzzle.title}"] if puzzle.title else []
    lines += (" ".join(c + " " * (widest - widths[c]) for c in row).rstrip() for row in puzzle.grid)
    lines.append("Words:")
    for number, word in enumerate(puzzle.words):
        if number and width(f"{lines[-1]} {word},") > _TEXT_WIDTH:
            lines.append(" " * len("Words:"))
        lines[-1] += f" {word},"
    # Without a comma, a lone phrase could be read as several words.
    is_lone_phrase = len(puzzle.words) == 1 and " " in puzzle.words[0]
    return "\n".join(lines).removesuffix("" if is_lone_phrase else ",")


def picture(puzzle: "Puzzle", found: Sequence[Placement], hint: Hint | None) -> svg.Drawing:
    """The grid over its list of words. Found words are marked in both."""
    (rows, columns), mirrored, title = puzzle.shape, puzzle.right_to_left, puzzle.title or ""
    pitch = max(map(width, puzzle.words)) * _LIST_SIZE * _CAPITAL + 12
    span = max(columns * _UNIT + 2 * _RULER, pitch, width(title) * _TITLE_SIZE * _CAPITAL)
    depth = ceil(len(puzzle.words) / int(span // pitch))
    side = ceil((span - columns * _UNIT) / 2)
    drawing = GridDrawing(
        puzzle.shape,
        f"Word Search: {title}" if title else "Word Search",
        unit=_UNIT,
        left=side,
        right=side,
        top=_RULER + _TITLE_ROOM * bool(title),
        bottom=depth * _LIST_PITCH + 16,
        coordinates=False,
    )
    centre = partial(_centre, drawing, puzzle)
    if title:
        drawing.text(drawing.width / 2, _TITLE_ROOM / 2 + 4, title, _TITLE_SIZE, font_weight=700)
    _frame(drawing)
    edge = drawing.left + (columns * _UNIT + _RULER / 2 if mirrored else -_RULER / 2)
    for row in range(rows):
        drawing.text(edge, centre((row, 0))[1], row + 1, 11, fill=svg.PENCIL)
    for col in range(columns):
        drawing.text(centre((0, col))[0], drawing.top - _RULER / 2, col + 1, 11, fill=svg.PENCIL)
    for number, placement in enumerate(found):
        line = "M{:g} {:g}L{:g} {:g}".format(*centre(placement.start), *centre(placement.end))
        colour = _MARKERS[number % len(_MARKERS)]
        drawing.path(line, colour, _UNIT * 0.72, stroke_linecap="round", stroke_opacity=0.35)
    for cell in hint.cells if hint else ():
        drawing.circle(
            *centre(cell), _UNIT * 0.45, fill=svg.REASON, stroke=svg.ENTRY, stroke_width=2
        )
    _write(drawing, puzzle, 20)
    _list_words(drawing, puzzle, depth, found, hint)
    return drawing


def for_paper(puzzle: "Puzzle", found: Sequence[Placement]) -> svg.Drawing:
    """The grid alone. Nobody types a move there, so its letters take the room of the numbers."""
    drawing = GridDrawing(puzzle.shape, "Word Search", unit=_UNIT, coordinates=False)
    _frame(drawing)
    for placement in found:
        start, end = (_centre(drawing, puzzle, cell) for cell in (placement.start, placement.end))
        drawing.path(_ring(start, end), svg.INK, 1.5)
    _write(drawing, puzzle, 24)
    return drawing


def _centre(drawing: GridDrawing, puzzle: "Puzzle", cell: Cell) -> tuple[float, float]:
    row, col = cell
    return drawing.centre(row, drawing.columns - 1 - col if puzzle.right_to_left else col)


def _frame(drawing: GridDrawing) -> None:
    style = {"rx": 6, "fill": "none", "stroke": svg.INK, "stroke_width": 1.5}
    drawing.rect(drawing.left, drawing.top, drawing.columns * _UNIT, drawing.rows * _UNIT, **style)


def _ring(start: svg.Point, end: svg.Point) -> str:
    """A loop round a word. Unlike a marker's ink, it leaves crossing words legible in black."""
    radius, angle = _UNIT * 0.38, atan2(end[1] - start[1], end[0] - start[0])
    dx, dy = radius * sin(angle), -radius * cos(angle)
    turn = f"A{radius:g} {radius:g} 0 0 1"
    a, b, c, d = (
        f"{x + side * dx:.1f} {y + side * dy:.1f}"
        for (x, y), side in ((start, 1), (end, 1), (end, -1), (start, -1))
    )
    return f"M{a}L{b}{turn} {c}L{d}{turn} {a}z"


def _write(drawing: GridDrawing, puzzle: "Puzzle", size: int) -> None:
    for row, letters in enumerate(puzzle.grid):
        for col, letter in enumerate(letters):
            own = size if width(letter) <= 2 else size * 3 // 4
            drawing.text(*_centre(drawing, puzzle, (row, col)), letter, own, font_weight=500)


def _list_words(
    drawing: GridDrawing,
    puzzle: "Puzzle",
    depth: int,
    found: Sequence[Placement],
    hint: Hint | None,
) -> None:
    """Columns of ``depth`` words under the grid."""
    struck = {placement.word for placement in found}
    hinted = {step.args["word"][1][0] for step in hint.steps} if hint else set()
    columns, mirrored = ceil(len(puzzle.words) / depth), puzzle.right_to_left
    top = drawing.corner(drawing.rows, 0)[1] + 24
    for number, word in enumerate(puzzle.words):
        column, line = divmod(number, depth)
        x = drawing.width * (column + 0.5) / columns
        x, y = drawing.width - x if mirrored else x, top + line * _LIST_PITCH
        if word in hinted:
            drawing.text(x, y, word, _LIST_SIZE, fill=svg.ENTRY, font_weight=700)
        else:
            drawing.text(x, y, word, _LIST_SIZE, fill=svg.PENCIL if word in struck else svg.INK)
        if word in struck:  # Not every renderer has text-decoration.
            length = width(word) * _LIST_SIZE * _CAPITAL
            drawing.path(f"M{x - length / 2:g} {y:g}h{length:g}", svg.PENCIL)

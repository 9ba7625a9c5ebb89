"""A grid and its counts as text and as SVG."""

from collections.abc import Mapping, Sequence
from typing import Any

from seedcore import svg
from seedcore.grid import BLOCKED, EMPTY
from seedcore.grid.marked import Figure, MarkedDrawing
from seedcore.pictured import houses
from seedcore.results import Cell, Hint

GRASS, TENT = 0, 1

_SIGNS = {GRASS: "-", TENT: "A", EMPTY: ".", BLOCKED: "T"}
_LEAVES = svg.Colour("#6cbf73", "#3f9457", "#d9d9d9")
_BARK = svg.Colour("#1f4d2b", "#b9e6c2", "#000000")
_TUFT = "M42 65q-2-12-12-19q12 3 16 13q-1-15 7-27q-2 15 0 27q5-11 17-14q-10 8-11 20z"
_CROWN = "M31 66a15 15 0 0 1-3-29a22.1 22.1 0 1 1 44 0a15 15 0 0 1-3 29z"
_TRUNK = "M50 46v41M50 60l10-9M38 87h24"


def text(board: Mapping[str, Any], cells: bytes) -> str:
    """The counts above and on the left, with ``?`` for none. A full grid has dots for its grass."""
    rows, columns = ([_spelt(count) for count in board[key]] for key in ("rows", "columns"))
    signs = _SIGNS if EMPTY in cells else _SIGNS | {GRASS: "."}
    margin, pitch, width = max(map(len, rows)), max(map(len, columns)), len(columns)
    grid = [[signs[cell] for cell in cells[at : at + width]] for at in range(0, len(cells), width)]
    lines = [
        " ".join([count.rjust(margin), *(item.rjust(pitch) for item in items)])
        for count, items in zip(["", *rows], [columns, *grid], strict=True)
    ]
    return "\n".join(lines if width == len(rows) else [f"{width}x{len(rows)}", *lines])


def _spelt(count: int | None) -> str:
    return "?" if count is None else str(count)


def _in_words(count: int | None, line: str) -> str:
    if count is None:
        return f"no count for its {line}"
    return f"{count} {'tent' if count == 1 else 'tents'} in its {line}"


class _Camp(MarkedDrawing):
    figures = (
        Figure("grass", _TUFT, is_note=True),
        Figure("tent", "M50 16l38 66h-27l-11-30-11 30h-27z"),
    )

    def tree(self, cell: Cell) -> None:
        x, y = self.corner(*cell)
        style = {"transform": f"translate({x:g} {y:g})scale({self.unit / 100:g})"}
        style |= {"stroke_linecap": "round", "stroke_linejoin": "round"}
        self.path(_CROWN, _BARK, 4, fill=_LEAVES, **style)
        self.path(_TRUNK, _BARK, 5, **style)

    def counts(self, line: str, counts: Sequence[int | None], hint: Hint | None) -> None:
        """The counts of the rows or of the columns, with a ring round those that a hint uses."""
        used = {house for step in (hint.steps if hint else ()) for house in houses(step)}
        for index, count in enumerate(counts):
            x, y = self.centre(*((index, -0.92) if line == "row" else (-0.92, index)))
            if (line, index + 1) in used:
                self.circle(x, y, self.unit * 0.36, fill=svg.PATTERN)
            if count is not None:
                self.text(x, y, count, self.unit * 0.5, font_weight=500)

    def blocks(self, hint: Hint | None) -> None:
        """The 2x2 blocks that a hint counts."""
        for step in hint.steps if hint else ():
            for (top, left), (bottom, right) in step.args.get("blocks", ("", ()))[1]:
                x, y = self.corner(top + 0.05, left + 0.05)
                wide, tall = (right - left + 0.9) * self.unit, (bottom - top + 0.9) * self.unit
                self.rect(x, y, wide, tall, rx=5, fill="none", stroke=svg.ARROW, stroke_width=2)


def picture(board: Mapping[str, Any], cells: bytes, hint: Hint | None) -> MarkedDrawing:
    """The grid in SVG, with its counts above it and on its left."""
    rows, columns = board["rows"], board["columns"]
    trees = [divmod(index, len(columns)) for index, cell in enumerate(cells) if cell == BLOCKED]
    planted, sides = (
        set(trees),
        {"above": (-1, 0), "left": (0, -1), "right": (0, 1), "below": (1, 0)},
    )

    def clues(row: int, col: int) -> str:
        near = [f"tree {side}" for side, (y, x) in sides.items() if (row + y, col + x) in planted]
        return ", ".join([*near, _in_words(rows[row], "row"), _in_words(columns[col], "column")])

    shape, unit = (len(rows), len(columns)), 48 if max(len(rows), len(columns)) <= 10 else 36
    title = f"Tents, {len(columns)} by {len(rows)}"
    camp = _Camp(shape, title, unit=unit, left=unit * 0.8, top=unit * 0.8, clues=clues)
    camp.shade_hint(hint)
    camp.lines()
    camp.counts("row", rows, hint)
    camp.counts("column", columns, hint)
    for tree in trees:
        camp.tree(tree)
    camp.marks(cells, hint)
    camp.blocks(hint)
    return camp

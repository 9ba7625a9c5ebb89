"""Finds the signs that stand between the cells of a grid of text."""

from collections.abc import Iterator

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading.rows import Row, fields

__all__ = ["signs_at"]

_DRAWN = ("-", "_", "+")


def _marks(text: str, by_field: bool) -> list[tuple[int, str]]:
    """What a line holds, each with its place: a character's column, or a field's number."""
    if by_field:
        found = fields(text) or [text.rstrip()]
        return [(at, field) for at, field in enumerate(found) if field]
    return [(at, mark) for at, mark in enumerate(text.expandtabs()) if mark not in ' ,;|"']


def signs_at(
    row: Row, number: int, across: str, down: str, *, by_field: bool, spaced: bool = False
) -> Iterator[tuple[int, int, str]]:
    """The two cells and the mark of each sign in the row with this number from 0, and below it.

    ``across`` and ``down`` are the marks that can stand in those places. With ``by_field`` the
    lines are a spreadsheet's, and if that is ``spaced`` its every second field is a cell.
    """
    width, marks = len(row.cells), _marks(row.text, by_field)
    places = [at for at, mark in marks if mark not in across]
    places = list(range(0, 2 * width, 2)) if spaced else places
    signs = [(sum(place < at for place in places), mark) for at, mark in marks if mark in across]
    if len(places) != width and (signs or row.below):
        raise InvalidPuzzle(f"row {number + 1} has signs, so write . for each of its empty cells")
    for before, mark in signs:
        if not 0 < before < width or [count for count, _ in signs].count(before) > 1:
            raise InvalidPuzzle(f"row {number + 1} has a {mark} that is not between two cells")
        yield number * width + before - 1, number * width + before, mark
    for at, mark in _marks(row.below, by_field):
        if mark in _DRAWN:
            continue
        # A sign may be one space out, unless that is as near to the next cell.
        near = [col for col, place in enumerate(places) if abs(place - at) <= (not by_field)]
        near = [places.index(at)] if at in places else near
        if len(near) != 1 or mark not in set(down):
            cause = f"the {quoted(mark)} below row {number + 1} is not under one cell"
            raise InvalidPuzzle(f"{cause}; keep the grid's spacing")
        yield number * width + near[0], (number + 1) * width + near[0], mark

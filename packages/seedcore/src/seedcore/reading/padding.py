"""Finds a grid among the labels and empty fields that a spreadsheet puts round it."""

from collections.abc import Callable, Collection

from seedcore.reading.rows import Row, usual_width

__all__ = ["size_for", "without_padding"]


def size_for(width: int, sizes: Collection[int]) -> int:
    """The size that rows of a width are meant to have, in a game that has only a few."""
    return max((size for size in sizes if size <= width), default=min(sizes))


def without_padding(
    rows: list[Row],
    height: Callable[[list[Row]], int],
    blanks: str,
    sizes: Collection[int],
    labels: bool,
) -> list[Row]:
    """The rows without those empty fields and empty rows that are not blank cells."""
    filled = [row for row in rows if any(row.cells)]
    if not filled:
        return []
    if not set(blanks).isdisjoint(cell for row in filled for cell in row.cells):
        # The grid has a mark for its blanks. Only a known size can show that it has both kinds.
        packed = [row._replace(cells=list(filter(None, row.cells))) for row in filled]
        if not sizes or _are_squares(packed, sizes):
            return packed
    width = _width(rows, filled, sizes)
    size = width if sizes else height(rows)
    has_empty_cells = any("" in row.cells[:width] for row in filled)
    if not has_empty_cells or len(filled) == size or (len(rows) % size and not len(filled) % size):
        rows = filled
    if labels:
        rows = _without_labels(rows, size)
    if sizes:
        return [row if any(row.cells[width:]) else _cut(row, width) for row in rows]
    # With no size to go by, only a delimiter at the end of every row is surely padding.
    if len(rows) != size and all(row.cells[len(rows) :] == [""] for row in rows):
        return [_cut(row, len(rows)) for row in rows]
    return rows


def _cut(row: Row, width: int) -> Row:
    return row._replace(cells=row.cells[:width])


def _are_squares(rows: list[Row], sizes: Collection[int]) -> bool:
    size = len(rows[0].cells)
    return size in sizes and not len(rows) % size and all(len(row.cells) == size for row in rows)


def _width(rows: list[Row], filled: list[Row], sizes: Collection[int]) -> int:
    """The cells in a row, though a spreadsheet pads or trims the ends of rows."""
    usual, widest = usual_width(rows), max(len(row.cells) for row in rows)
    if not sizes:
        return usual
    count = len(filled)
    used = max(at for row in filled for at, cell in enumerate(row.cells, 1) if cell)
    if count in sizes and used <= count <= widest and (widest not in sizes or used == count):
        return count
    return widest if usual not in sizes and widest in sizes else size_for(usual, sizes)


def _without_labels(rows: list[Row], size: int) -> list[Row]:
    """Drops a first row and a first column that count the others, from A, 0 or 1."""
    numbers = [str(number) for number in range(size + 1)]
    labels = ([chr(ord("A") + number) for number in range(size)], numbers[1:], numbers[:-1])
    if len(rows) == size + 1 and [cell.upper() for cell in rows[0].cells if cell] in labels:
        rows = rows[1:]
    if usual_width(rows) == size + 1 and [row.cells[0].upper() for row in rows] in labels:
        rows = [row._replace(cells=row.cells[1:]) for row in rows]
    return rows

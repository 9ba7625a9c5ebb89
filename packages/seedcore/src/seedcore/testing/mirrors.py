"""Parts of a board in a mirror, for a suite's ``mirror_images``."""

from collections.abc import Sequence


def transposed(rows: Sequence[str]) -> list[str]:
    """Rows of text, mirrored in the main diagonal."""
    return ["".join(column) for column in zip(*rows, strict=True)]


def transposed_cells(cells: Sequence[int], size: int) -> list[int]:
    """Indices in a square, mirrored in the main diagonal."""
    return [cell % size * size + cell // size for cell in cells]


def flipped_cells(cells: Sequence[int], size: int) -> list[int]:
    """Indices in a square, upside down."""
    return [(size - 1 - cell // size) * size + cell % size for cell in cells]

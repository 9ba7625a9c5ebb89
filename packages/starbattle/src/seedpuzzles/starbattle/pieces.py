"""The joined pieces of the regions. A Queens grid may give one colour to several."""

from collections.abc import Sequence

from seedcore import graphs
from seedcore.results import Cell


def pieces(regions: Sequence[str]) -> dict[Cell, str]:
    """The first cell of each piece, with its region's letter, in reading order."""
    letters, size = "".join(regions), len(regions)
    links = ((a, b) for a, b in graphs.sides(size, size) if letters[a] == letters[b])
    firsts = sorted(set(graphs.parts(len(letters), links)))
    return {divmod(first, size): letters[first] for first in firsts}


def in_pieces(regions: Sequence[str]) -> list[str]:
    """The letters of the regions that have more than one piece."""
    letters = list(pieces(regions).values())
    return sorted({letter for letter in letters if letters.count(letter) > 1})

"""The moves in words, for a book."""

from seedcore.toolkit.printing import Printing

_LINES, _WAYS = {"r": "row", "c": "column"}, {"<": "left", ">": "right", "^": "up", "v": "down"}

PRINTING = Printing(move=lambda move: f"{_LINES[move[0]]} {move[1:-1]} {_WAYS[move[-1]]}")

"""How lessons spell a triple that is crossed off for a triangle."""

import re
from collections.abc import Iterable

from seedcore.errors import UnreadableMove
from seedcore.grid.places import Edges
from seedcore.results import Mark
from seedpuzzles.trigon.figure import TRIPLE, name, triples

_TRIPLE = re.compile(r"(r\d{1,4}c\d{1,4})\s*=\s*(\d{3})", re.IGNORECASE | re.ASCII)


class Triangles(Edges):
    """Edges, and candidates such as ``r1c3=012``, which can be ruled out but not played."""

    def moves(self, marks: Iterable[Mark]) -> list[str]:
        """Marks as moves, each once, with the triples last."""
        marks, table = list(marks), triples(self.values[-1])
        crossed = (
            f"{name((row, column // 3))}={table[value - TRIPLE]}"
            for row, column, value in marks
            if 0 <= value - TRIPLE < len(table)
        )
        digits = (mark for mark in marks if not 0 <= mark[2] - TRIPLE < len(table))
        return [*super().moves(digits), *dict.fromkeys(crossed)]

    def _mark(self, move: object) -> Mark:
        """A digit on an edge, or a triple on a triangle."""
        match = _TRIPLE.fullmatch(move.strip()) if isinstance(move, str) else None
        return self._triple(match[1], match[2]) if match else super()._mark(move)

    def _triple(self, triangle: str, digits: str) -> Mark:
        spot, _ = self.read_move(f"{triangle}.left=.")
        series, triple = self.values[-1], "".join(sorted(digits))
        if triple not in triples(series):
            raise UnreadableMove(f"{digits} is not a triple of the {series}-series")
        return *divmod(spot, self.shape[1]), TRIPLE + triples(series).index(triple)

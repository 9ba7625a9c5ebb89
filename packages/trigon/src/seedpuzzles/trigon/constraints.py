"""The rules as constraints, for CNF and CP-SAT."""

from collections import Counter, defaultdict
from itertools import product

from seedcore.toolkit.constraints import Answer, Board, Constraints, Model


def _edge(row: int, col: int, side: str) -> tuple[int, int]:
    """The midpoint of a triangle's side, in half rows and half columns."""
    if side == "flat":
        return 2 * row + (0 if (row + col) % 2 else 2), 2 * col + 1
    return 2 * row + 1, 2 * col + (0 if side == "left" else 2)


def _state(model: Model, board: Board) -> Answer:
    highest, triangles = board["series"], board["triangles"]
    edges = [[_edge(r, c, side) for side in ("left", "right", "flat")] for r, c, _ in triangles]
    uses = Counter(edge for three in edges for edge in three)
    digits = {edge: model.number(0, highest) for edge in uses}
    chosen = defaultdict(list)
    cells: Answer = {}
    for (row, col, total), three in zip(triangles, edges, strict=True):
        cells |= {(row, 3 * col + side): digits[edge] for side, edge in enumerate(three)}
        ways = [way for way in product(range(highest + 1), repeat=3) if sum(way) == total]
        triples = [way for way in ways if list(way) == sorted(way)]
        triple = model.number(0, len(triples) - 1)
        table = [(*way, triples.index(tuple(sorted(way)))) for way in ways]
        model.table([*(digits[edge] for edge in three), triple], table)
        chosen[total].append(triple)
        if len(exposed := [digits[edge] for edge in three if uses[edge] == 1]) == 2:
            model.equal(*exposed)
    for group in chosen.values():
        model.different(group)
    for row, col, side, digit in board.get("givens", ()):
        model.fix(digits[_edge(row, col, side)], digit)
    return cells


CONSTRAINTS = Constraints(_state)

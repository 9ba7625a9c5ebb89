"""The kinds of constraint. A file has one's names, its rule, its words and its drawing."""

from seedpuzzles.variantsudoku.kinds.arrow import Arrow
from seedpuzzles.variantsudoku.kinds.base import Constraint
from seedpuzzles.variantsudoku.kinds.cage import Cage
from seedpuzzles.variantsudoku.kinds.chess import AntiKing, AntiKnight
from seedpuzzles.variantsudoku.kinds.distinct import Distinct
from seedpuzzles.variantsudoku.kinds.dots import BlackDot, WhiteDot
from seedpuzzles.variantsudoku.kinds.parity import Even, Odd
from seedpuzzles.variantsudoku.kinds.renban import Renban
from seedpuzzles.variantsudoku.kinds.thermo import Thermo
from seedpuzzles.variantsudoku.kinds.whisper import Whisper
from seedpuzzles.variantsudoku.kinds.xv import V, X

__all__ = [
    "BY_TYPE",
    "KINDS",
    "AntiKing",
    "AntiKnight",
    "Arrow",
    "BlackDot",
    "Cage",
    "Constraint",
    "Distinct",
    "Even",
    "Odd",
    "Renban",
    "Thermo",
    "V",
    "Whisper",
    "WhiteDot",
    "X",
]

KINDS: tuple[type[Constraint], ...] = (
    *(Distinct, Cage, Thermo, Arrow, Whisper, Renban, WhiteDot, BlackDot),
    *(X, V, Odd, Even, AntiKnight, AntiKing),
)
"""In the order of the numbers that the engine knows them by."""

BY_TYPE = {kind.type: kind for kind in KINDS}

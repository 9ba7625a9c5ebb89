"""What a grid game's ``_engine`` module offers. The Rust macro ``grid_bindings!`` defines it."""

from typing import Protocol, TypeAlias

from seedcore.errors import PuzzleError
from seedcore.phrases import RawStep
from seedcore.results import Mark

__all__ = ["Engine", "RawGrade"]

RawGrade: TypeAlias = tuple[str, int, list[tuple[str, int]], int]
"""Level, tier, the uses of each technique, and score."""

Block: TypeAlias = tuple[bytes, bytes, int]
"""Puzzles of one shape: the head that each has when packed, all their cells, and the cells of one.

An empty cell is 0, as in an array.
"""


class Engine(Protocol):
    """Puzzles cross packed as bytes. In a batch, an item's error stands in its place.

    A block gives its results end to end (a count is eight bytes), and the indices of the items
    that failed or have no solution.
    """

    def variants(self) -> list[tuple[str, list[str]]]: ...
    def techniques(self) -> list[tuple[str, int]]: ...
    def generate(
        self, variant: str, level: str, edition: int, ids: list[str], /
    ) -> list[bytes | PuzzleError]: ...
    def count(self, puzzles: list[bytes], limit: int, nodes: int, /) -> list[int | PuzzleError]: ...
    def solve(self, puzzles: list[bytes], nodes: int, /) -> list[bytes | PuzzleError]: ...
    def count_block(self, block: Block, limit: int, nodes: int, /) -> tuple[bytes, list[int]]: ...
    def solve_block(self, block: Block, nodes: int, /) -> tuple[bytes, list[int]]: ...
    def grade(self, puzzles: list[bytes], nodes: int, /) -> list[RawGrade | PuzzleError]: ...
    def steps(self, packed: bytes, /) -> list[RawStep]: ...
    def hint(self, packed: bytes, cells: bytes, nodes: int, /) -> list[RawStep]: ...
    def survey(
        self, packed: bytes, cells: bytes, technique: str, removed: list[Mark], nodes: int, /
    ) -> list[RawStep]: ...
    def check(self, packed: bytes, cells: bytes, /) -> tuple[bool, list[RawStep]]: ...
    def candidates(self, packed: bytes, cells: bytes, /) -> list[Mark]: ...

"""What a grid game's ``_engine`` module offers. The Rust macro ``grid_bindings!`` defines it."""

from typing import Any, Protocol, TypeAlias

from seedcore.editions import RawEdition
from seedcore.errors import PuzzleError
from seedcore.grid.places import RawEdges
from seedcore.phrases import RawFrame, RawStep
from seedcore.results import Mark

__all__ = ["Engine", "RawGrade"]

RawGrade: TypeAlias = tuple[str, int, list[tuple[str, int]], int]
"""Level, tier, the uses of each technique, and score."""

Block: TypeAlias = tuple[bytes, bytes, int]
"""Puzzles of one shape: the head that each has when packed, all their cells, and the cells of one.

An empty cell is 0, as in an array.
"""


class Engine(Protocol):
    """Puzzles cross packed as bytes, and entries as a byte a place.

    In a batch, an item's error stands in its place.

    A block gives its results end to end (a count is eight bytes), and the indices of the items
    that failed or have no solution.
    """

    def editions(self) -> list[RawEdition]: ...
    def offered(
        self, edition: int, variant: str, /
    ) -> tuple[list[str], list[tuple[str, str]], str]: ...
    def form(self) -> tuple[str, bytes, list[Any]]: ...
    def admit(self, packed: bytes, /) -> tuple[bytes | None, RawStep | None]: ...
    def layout(self, packed: bytes, /) -> tuple[bytes, tuple[int, int], int, RawEdges | None]: ...
    def generate(
        self, variant: str, level: str, edition: int, ids: list[str], /
    ) -> list[bytes | PuzzleError]: ...
    def count(self, puzzles: list[bytes], limit: int, nodes: int, /) -> list[int | PuzzleError]: ...
    def solve(self, puzzles: list[bytes], nodes: int, /) -> list[bytes | PuzzleError]: ...
    def count_block(self, block: Block, limit: int, nodes: int, /) -> tuple[bytes, list[int]]: ...
    def solve_block(self, block: Block, nodes: int, /) -> tuple[bytes, list[int]]: ...
    def grade(
        self, puzzles: list[bytes], edition: int, nodes: int, /
    ) -> list[RawGrade | PuzzleError]: ...
    def search_time(
        self, packed: bytes, edition: int, rates: list[int], in_box: int, nodes: int, /
    ) -> int: ...
    def steps(self, packed: bytes, edition: int, /) -> list[RawStep]: ...
    def hint(self, packed: bytes, entries: bytes, edition: int, nodes: int, /) -> list[RawStep]: ...
    def coach(
        self, packed: bytes, entries: bytes, removed: list[Mark], edition: int, nodes: int, /
    ) -> tuple[RawStep, list[RawFrame]]: ...
    def survey(
        self,
        packed: bytes,
        entries: bytes,
        technique: str,
        removed: list[Mark],
        edition: int,
        nodes: int,
        /,
    ) -> list[RawStep]: ...
    def check(self, packed: bytes, entries: bytes, /) -> tuple[bool, list[RawStep]]: ...
    def candidates(self, packed: bytes, entries: bytes, /) -> list[Mark]: ...

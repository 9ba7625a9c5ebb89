from collections.abc import Sequence
from typing import TypeAlias

from seedcore.editions import RawEdition
from seedcore.phrases import RawStep
from seedcore.results import Cell, RawGrade

_Ends: TypeAlias = tuple[Cell, Cell]

MAX_SIDE: int
MAX_WORDS: int

class Board:
    def __init__(
        self, rows: Sequence[str], names: Sequence[str], spellings: Sequence[str]
    ) -> None: ...
    def mark(self, found: Sequence[int], line: _Ends) -> tuple[int, _Ends]: ...
    def find(self) -> list[list[_Ends]]: ...
    def solve(self, nodes: int) -> list[tuple[_Ends, int] | None]: ...
    def explain(self) -> list[RawStep]: ...
    def grade(self, tiers: Sequence[int], edition: int, nodes: int) -> RawGrade: ...
    def hint(self, found: Sequence[int], nodes: int) -> tuple[_Ends, RawStep]: ...

class Banned:
    def __init__(self, words: Sequence[str]) -> None: ...
    def make(
        self,
        list: tuple[Sequence[str], Sequence[str]],
        size: tuple[int, int] | None,
        level: str,
        filler: tuple[str, dict[str, str]],
        key: str,
    ) -> list[str]: ...

class Themes:
    def __init__(self, themes: Sequence[Sequence[str]]) -> None: ...
    def generate(
        self, variant: str, level: str, edition: int, id: str, banned: Banned
    ) -> tuple[int, list[str], list[str]]: ...

def editions() -> list[RawEdition]: ...

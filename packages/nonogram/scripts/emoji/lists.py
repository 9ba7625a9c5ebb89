"""What both editions' lists of pictures are made with."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol, TypeVar

from seedcore import Random

HERE = Path(__file__).parent
DATA = HERE.parent.parent / "rust/data"


class _Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=_Named)


def listed(file: str) -> Iterator[tuple[str, int]]:
    """The pairs of name and side in a file that has a name and its sides on each line."""
    for line in (HERE / file).read_text().splitlines():
        if not line.startswith("#"):
            name, *sides = line.split()
            yield from ((name, int(side)) for side in sides)


def in_rounds(entries: list[T]) -> list[T]:
    """Shuffled, with each emoji once before any comes again."""
    entries, ranks = list(entries), {}
    Random("emoji\n").shuffle(entries)
    appearances: Counter[str] = Counter()
    for entry in entries:
        appearances[entry.name] += 1
        ranks[entry] = appearances[entry.name]
    return sorted(entries, key=ranks.__getitem__)

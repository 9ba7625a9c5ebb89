"""What a game's folder may add to the fuzzer.

``tests/fuzzing.py`` sets ``FUZZING`` to a :class:`Fuzzing`. Without that file, the game has the
three usual targets, which start from what it writes.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from tooling.fuzz.oracle import Target
from tooling.samples import declared, file_of


class Fuzzing(NamedTuple):
    """One game's further seeds and targets."""

    spellings: Callable[[Any], Iterable[str | bytes]] = lambda _puzzle: ()
    """A puzzle in the formats that the game reads and does not write."""
    targets: Mapping[str, Target] = {}
    """For its own readers. Each is named without the game's name."""
    ids: Sequence[str] = ()
    """Ids that its first variants would not give."""
    plan: str = ""
    """The keys of a ``[[puzzles]]`` table, if a bank's plan can say something unusual of it."""


@cache
def fuzzing_of(name: str) -> Fuzzing:
    """What a game adds."""
    path = file_of(name, "fuzzing.py")
    return declared(path, Fuzzing) if path.exists() else Fuzzing()

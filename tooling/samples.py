"""What a game's folder supplies to the checks that run on every game.

``tests/samples.py`` sets ``SAMPLES`` to a :class:`Samples`. A package that holds several games has
a ``samples_GAME.py`` for each.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from seedcore import Puzzle
from tooling.folders import games

T = TypeVar("T")
Call: TypeAlias = Callable[[], object]

HUGE = 10**15
"""A budget that no search uses up."""
TOO_MANY_ROWS = "over 100,000 rows have no blank line"
"""What every reader of grids says of a block without end."""

_GRID_MOVES = ("r1c1", "r0c1=1", "r1c99=1", "r1c1=99", "r1c1=0", "r1c2=.", " R2C2 = 1 ", "r2c3=_")


class Play(NamedTuple):
    """A game that Python plays, for the browser to repeat."""

    source: str | dict[str, Any]
    """An id without the game's name, or a board."""
    stray: int = 5
    """One turn in so many is a random move. With 0, none is."""
    scramble: int = 0
    """Random moves before the first hint is taken."""
    turns: int = 300
    peek: bool = False


class Browser(NamedTuple):
    """The cases on which the browser package must agree with Python."""

    plays: Callable[[], Sequence[Play]] = tuple
    """An edition that has none here gets one, at the last level of its first variant."""
    moves: Sequence[str] = _GRID_MOVES
    """Bad or oddly spelled moves, which are tried on the first play's puzzle."""
    boards: Sequence[Mapping[str, Any]] = ({},)
    """Boards that must be refused."""
    budget: int | None = None
    """Of every search, for a game whose default is smaller in a browser."""
    own: Callable[[], object] | None = None
    """JSON data for the game's own web tests, stored with its playthroughs."""
    dailies: Sequence[tuple[str, Mapping[str, Any]]] = ()
    """More days, each with options of ``daily``, for a game with a rule of its own."""
    vectors: Callable[[], Iterable[list[object]]] = tuple
    """More cases for ``web/test/vectors.jsonl``."""


class Stored(NamedTuple):
    """What is frozen when a game or a format is released."""

    variant: str | None = None
    """Of the daily that is stored. By default, the first."""
    puzzles: Callable[[], Iterable[Puzzle]] = tuple
    """Further kinds, which have more to store or no id."""
    texts: Callable[[Any], Mapping[str, str]] = lambda _puzzle: {}
    """By method, what a puzzle writes beyond the usual formats. Bytes are given in hex."""


class Picture(NamedTuple):
    """The position in the README's gallery."""

    variant: str | None = None
    """By default, the first."""
    hints: int = 8
    """How many are played before it is drawn."""


class Typed(NamedTuple):
    """Text that a player types at the start of a puzzle with the code A7K3Q."""

    text: str
    result: str
    """The moves that it stands for, joined by ``|``, or a pattern that its refusal must match."""
    variant: str = ""
    """At its easiest level. Without one, the puzzle is the game's default."""


class Samples(NamedTuple):
    """One game's inputs. The first two are required."""

    hardest: Callable[[], object]
    """Gives the board, text or id on which ``count``, or else ``solve``, runs longest."""
    limits: Mapping[str, str]
    """Calls that pass a limit by one, or by far, each with a pattern that its error must match.

    A call is Python text. ``tests/test_limits.py`` has the names that it may use.
    """
    heavy: Mapping[str, str] = {}
    """Like ``limits``, for calls that each need a child's whole time or memory."""
    longest_line: int = 10_000
    """The most characters that the game reads in a line."""
    hardest_to_verify: object = None
    """For a checker that refuses the hardest puzzle, or is done with it at once."""
    long_calls: Mapping[str, Callable[[Any], Call]] = {}
    """The game's own searching verbs. Each is given the hardest puzzle, and prepares a call."""
    untimed: Sequence[str] = ()
    """Those of ``long_calls`` that no deadline reaches."""
    slow: Mapping[str, Callable[[], object]] = {}
    """By label, further inputs that are the slowest for some verb. Each verb gets ``seconds``."""
    takes_arrays: bool = False
    """Whether its batches take an array of puzzles."""
    tatham: str = ""
    """The program of Simon Tatham's whose ids ``to_tatham`` writes."""
    typed: Sequence[Typed] = ()
    """Text that an attempt reads as moves."""
    unclear: Sequence[Typed] = ()
    """Text that it refuses."""
    browser: Browser = Browser()
    stored: Stored = Stored()
    picture: Picture = Picture()


def file_of(name: str, file: str) -> Path:
    """A file in a game's ``tests``. Its name has the game's where a package holds several."""
    package = games()[name].package
    path = package / "tests" / file
    if sum(game.package == package for game in games().values()) == 1:
        return path
    return path.with_stem(f"{path.stem}{'_' if path.suffix == '.py' else '-'}{name}")


def declared(path: Path, kind: type[T]) -> T:
    """The record that a Python file sets, under the name of its class in capitals."""
    constant = kind.__name__.upper()
    spec = spec_from_file_location(path.stem, path)
    if path.is_file() and spec and spec.loader:
        spec.loader.exec_module(module := module_from_spec(spec))
        if isinstance(record := getattr(module, constant, None), kind):
            return record
    raise LookupError(f"{path} must set {constant} to a {kind.__module__}.{kind.__name__}")


@cache
def samples_of(name: str) -> Samples:
    """A game's samples."""
    return declared(file_of(name, "samples.py"), Samples)

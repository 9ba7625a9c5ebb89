"""What must hold of anything that a reader accepts. Whatever escapes from here is a finding."""

import json
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, ParamSpec, TypeVar
from xml.parsers import expat

import seedcore
from seedcore import Puzzle, PuzzleError, State, Unsupported

A = ParamSpec("A")
T = TypeVar("T")

BUDGET = 2_000
_NOT_READ_BACK = {"to_dict", "to_numpy", "to_png", "to_svg"}
_REMEMBERED = 10_000

_tried: set[Puzzle] = set()
"""Most changes to a text leave its puzzle as it was, and trying it again would show nothing."""


class Target(NamedTuple):
    """A reader under test."""

    run: Callable[[bytes], bool]
    """Says whether the input was accepted."""
    seeds: Callable[[], Iterator[str | bytes]]
    """Inputs that it accepts, from which the fuzzer starts."""


def text_of(data: bytes) -> str:
    """Bytes as text. Those that are no UTF-8 become lone surrogates, which callers can pass too."""
    return data.decode(errors="surrogateescape")


def data_of(data: bytes) -> Any:
    """Bytes as JSON data, or else as text."""
    try:
        return json.loads(text_of(data))
    except (ValueError, RecursionError):
        return text_of(data)


def accepted(reader: Callable[A, T], *args: A.args, **kwargs: A.kwargs) -> T | None:
    """What a reader gives, or None if it refuses with one of our errors."""
    try:
        return reader(*args, **kwargs)
    except PuzzleError as error:
        require_printable(error)
        return None


def require_printable(error: PuzzleError) -> None:
    """A message must be fit for a terminal or a reply, whatever input it quotes."""
    assert 0 < len(str(error).encode()) < 20_000, "the message is empty or echoes its input"


def through_json(data: object) -> Any:
    """Data as another program would get it."""
    return json.loads(json.dumps(data, allow_nan=False))


def require_xml(svg: str) -> None:
    """Raises unless an image is well formed."""
    expat.ParserCreate().Parse(svg, True)


def written_forms(puzzle: Puzzle) -> Iterator[tuple[str, str | bytes]]:
    """The puzzle in each format that its game writes and that can hold it."""
    for name in dir(puzzle):
        # A link needs par, and an MBF file the mines: searches that take no budget.
        if name.startswith("to_") and name not in {*_NOT_READ_BACK, "to_link", "to_mbf"}:
            with suppress(Unsupported):
                yield name, getattr(puzzle, name)()


def try_puzzle(puzzle: Puzzle) -> None:
    """A puzzle reads back from all that it writes, and every verb answers or raises our error."""
    game = seedcore.game(puzzle.game)
    stored = game.from_dict(through_json(puzzle.to_dict()))
    assert (stored, stored.id) == (puzzle, puzzle.id), "to_dict does not read back"
    for name in ("code", "day", "variant", "name"):
        accepted(lambda name: getattr(puzzle, name, None), name)
    if puzzle in _tried:
        return
    if len(_tried) == _REMEMBERED:
        _tried.clear()
    for name, form in written_forms(puzzle):
        assert game.parse(form) == puzzle, f"{name} reads back as another puzzle"
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert len(puzzle.canonical_key()) == 32
    require_xml(puzzle.to_svg())
    accepted(game.count, puzzle, budget=BUDGET)
    if grade := accepted(game.grade, puzzle, budget=BUDGET):
        through_json(grade.to_dict(steps=False))
    if solution := accepted(game.solve, puzzle, budget=BUDGET):
        end = game.start(puzzle).play_all(solution.moves)
        assert end.solved or game.facts.luck, "the solution does not solve the puzzle"
    try_state(game.start(puzzle))
    _tried.add(puzzle)


def try_state(state: State[Any]) -> None:
    """A position reads back, can be shown, and takes its own legal moves and hint."""
    game = seedcore.game(state.puzzle.game)
    assert game.restore(through_json(state.to_dict())) == state, "the state does not read back"
    through_json(state.view())
    state.to_text().encode()
    state.play_all(state.legal_moves()[-1:])
    hint = accepted(game.hint, state, budget=BUDGET)
    state.play_all(hint.moves if hint else ())
    require_xml(state.to_svg(hint=hint))

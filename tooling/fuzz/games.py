"""Each game's targets: its files, its JSON data, its answers and moves, and any of its own."""

import io
import json
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

import seedcore
from seedcore import PuzzleError
from tooling.folders import games
from tooling.fuzz import examples, oracle
from tooling.fuzz.oracle import Target, accepted
from tooling.fuzz.own import fuzzing_of


def _file(name: str, data: bytes) -> bool:
    game = seedcore.game(name)
    found = list(islice(game.read(io.BytesIO(data), errors="return"), 8))
    assert found, "a file gave neither a puzzle nor an error"
    for item in found:
        if isinstance(item, PuzzleError):
            oracle.require_printable(item)
        else:
            oracle.try_puzzle(item)
    puzzles = [item for item in found if not isinstance(item, PuzzleError)]
    if len(data) % 2:
        alone = puzzles[0] if len(found) == len(puzzles) == 1 else None
        assert accepted(game.parse, data) == alone, "parse and read disagree"
    elif puzzle := accepted(game.parse, oracle.text_of(data)):
        oracle.try_puzzle(puzzle)
    return puzzles == found


def _files(name: str) -> Iterator[str | bytes]:
    puzzles = examples.puzzles(name)
    for puzzle in puzzles:
        yield from (form for _, form in oracle.written_forms(puzzle))
        yield from fuzzing_of(name).spellings(puzzle)
    first = puzzles[0]
    yield f"# Two puzzles\n{first.to_line()}\n{puzzles[-1].to_line()}\n"
    yield f"{first}\n\n{first}\n".replace("\n", "\r\n").encode("utf-16")
    yield json.dumps([first.to_dict()] * 2)
    yield json.dumps({"puzzles": [first.board(), {"puzzle": first.to_line()}]})
    yield f"board = {first.board()}"
    rows, columns = getattr(first, "shape", (0, 0))
    if accepted(seedcore.game(name).parse, sized := f"{rows} {columns}\n{first}\n0 0\n"):
        yield sized


def _data(name: str, data: bytes) -> bool:
    game, value = seedcore.game(name), oracle.data_of(data)
    puzzle = accepted(game.parse, value)
    if puzzle:
        oracle.try_puzzle(puzzle)
    accepted(seedcore.from_dict, value)
    if state := accepted(game.restore, value):
        oracle.try_state(state)
    return puzzle is not None


def _documents(name: str) -> Iterator[str | bytes]:
    game = seedcore.game(name)
    yield json.dumps(examples.position(name).to_dict())
    for form in _files(name):
        if not (puzzle := accepted(game.parse, form)):
            continue
        yield json.dumps(puzzle.to_dict())
        yield json.dumps(puzzle.board())
        if isinstance(form, str) and form.startswith("[") and form.endswith("]"):
            yield form


def _answer(name: str, data: bytes) -> bool:
    game, puzzle, answer = seedcore.game(name), examples.puzzles(name)[0], oracle.data_of(data)
    if type(answer) is int:  # Digits alone are a grid on one line, or a move.
        answer = oracle.text_of(data)
    check = accepted(game.check, puzzle, answer)
    if check is not None:
        oracle.through_json(check.to_dict())
    accepted(game.check, puzzle, data)
    state = None if answer is None else accepted(game.start, puzzle, answer)
    if state:
        assert check is not None, "start takes an answer that check cannot read"
        assert check.solved == state.solved, "check and start disagree"
    moves: list[Any] = [answer, *answer[:3]] if isinstance(answer, list) else [answer]
    for move in moves:
        state = accepted(game.start(puzzle).play, move) or state
    if state:
        oracle.try_state(state)
    return check is not None


def _answers(name: str) -> Iterator[str]:
    solution, state = examples.solution(name), examples.position(name)
    moves = list(solution.moves[:40])
    yield from (moves[0], " ".join(moves), ",\n".join(moves), json.dumps(moves))
    yield json.dumps({"history": state.history})
    if hasattr(solution, "to_numpy"):
        yield from (
            solution.to_text(),
            solution.to_line(),
            json.dumps(solution.to_numpy().tolist()),
        )
    if "entries" in state.view():
        yield from (state.to_text(), json.dumps(state.view()), "\n".join(solution.rows))


def targets() -> Iterator[tuple[str, Target]]:
    """Each target after its name."""
    kinds = (("files", _file, _files), ("data", _data, _documents), ("answers", _answer, _answers))
    for name in games():
        for kind, run, seeds in kinds:
            yield f"{name}.{kind}", Target(partial(run, name), partial(seeds, name))
        for kind, target in fuzzing_of(name).targets.items():
            yield f"{name}.{kind}", target

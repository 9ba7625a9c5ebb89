"""What a puzzle must pass to be in a bank. Workers run this, and never see the file."""

import hashlib
import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

import seedcore
from seedcore import BudgetExceeded, NoSolution, Puzzle, PuzzleError, PuzzleId, Unsupported
from seedcore.errors import quoted
from seedcore.game import AnyGame
from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.storage import Record, to_json


class _NotSolved(BankError):
    """A solution does not solve its puzzle."""


@cache
def fingerprint(name: str) -> str:
    """A hash of all that checks a game: its package with its engine, seedcore and this file."""
    game = seedcore.game(name)
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for module in ("seedcore", getattr(game, "__name__", type(game).__module__)):
        for file in _files_of(module):
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _files_of(module: str) -> list[Path]:
    """The files of the outermost package around a module, namespace packages aside."""
    parts = module.split(".")
    for end in range(1, len(parts) + 1):
        if origin := getattr(sys.modules.get(".".join(parts[:end])), "__file__", None):
            if Path(origin).stem != "__init__":
                return [Path(origin)]
            found = Path(origin).parent.rglob("*")
            return sorted(f for f in found if f.is_file() and "__pycache__" not in f.parts)
    raise BankError(f"{module} has no files, so a change to its checker could not be seen")


def _solution(game: AnyGame, puzzle: Puzzle) -> dict[str, Any]:
    data: dict[str, Any] = game.solve(puzzle).to_dict()
    if "rows" in data:  # A grid's moves say the same at ten times the length.
        data.pop("moves", None)
    if isinstance(name := getattr(puzzle, "name", None), str):  # What a picture shows.
        data["name"] = name
    return data


def _proved(game: AnyGame, spec: PuzzleId, puzzle: Puzzle, solution: object) -> Record:
    verdict = game.check(puzzle, solution)
    if not verdict.solved:
        raise _NotSolved(f"the solution is {verdict}")
    game.verify(puzzle)
    grade = game.grade(puzzle)
    # A level that promises nothing, such as a plain shuffle, has no grade of its own.
    if grade.level != spec.level and spec.level not in game.facts.luck:
        raise BankError(f"the puzzle grades as {grade.level}, not {spec.level}")
    # The base class's fields alone, so that a game may add to its own.
    graded = seedcore.Grade.to_dict(grade, steps=False)
    parts = (to_json(data) for data in (puzzle.to_dict(), solution, graded))
    return Record(str(spec), *spec[:3], puzzle.canonical_key(), *parts)


def make(puzzle_id: str) -> Record | None:
    """An id's puzzle, proved. None if a search gave up, or if a game of luck was not won.

    Any other failure is a fault in the game, and ends the build.
    """
    spec = PuzzleId.parse(puzzle_id)
    game = seedcore.game(spec.game)
    try:
        # What is proved is the puzzle as it will be read back.
        puzzle = game.from_dict(json.loads(to_json(game.replay(spec).to_dict())))
        return _proved(game, spec, puzzle, _solution(game, puzzle))
    except BudgetExceeded:
        return None
    except PuzzleError as error:
        lost = isinstance(error, NoSolution | _NotSolved)
        if lost and game.facts.needs_luck(spec.variant, spec.level):
            return None
        raise BankError(f"{puzzle_id} cannot go in: {error}") from None


def _loaded(what: str, text: str) -> dict[str, Any]:
    try:
        if isinstance(data := json.loads(text), dict):
            return data
    except (ValueError, TypeError, RecursionError):
        pass
    raise BankError(f"the {what} is not a JSON object")


def find_fault(record: Record, edited: bool) -> str | None:
    """What is wrong with a stored record, if anything."""
    try:
        _recheck(record, edited)
    except Unsupported as error:
        return f"cannot be checked: {error}"
    except PuzzleError as error:
        return str(error)
    return None


def _recheck(record: Record, edited: bool) -> None:
    spec = PuzzleId.parse(record.id)
    game = seedcore.game(spec.game)
    data, solution = _loaded("puzzle", record.puzzle), _loaded("solution", record.solution)
    puzzle = game.from_dict(data)
    if puzzle.id != record.id or puzzle != game.replay(spec):
        raise BankError("the puzzle is not the one that its id gives")
    fresh = _proved(game, spec, puzzle, solution)
    for name in ("game", "variant", "level", "puzzle_key"):
        if (stored := getattr(record, name)) != (right := getattr(fresh, name)):
            raise BankError(f"the {name.removeprefix('puzzle_')} is {right}, not {quoted(stored)}")
    if _loaded("grade", record.grade) != json.loads(fresh.grade):
        raise BankError(f"the grade is not the stored one, but {fresh.grade}")
    if "rows" in solution and solution["rows"] != _solution(game, puzzle).get("rows"):
        raise BankError("the solution is not the checker's")
    # A later solver may find another route, and the old one still wins. After an edit, though,
    # nothing else vouches for what stands beside the moves, such as par.
    if edited and (data, solution) != (
        json.loads(fresh.puzzle),
        json.loads(to_json(_solution(game, puzzle))),
    ):
        raise BankError("the puzzle or its solution was edited")

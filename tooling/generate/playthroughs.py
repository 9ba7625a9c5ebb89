"""Writes whole games as Python plays them, for the browser's tests to repeat.

A position is stored as the digests of its view, its legal moves and its hint. The moves follow the
hints, but stray now and then, so that hints are pinned off the solver's path too. Some
positions also have the digest of their lesson, and a grid is then solved again by lessons alone.
"""

import hashlib
import json
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import attrs

import seedcore
from seedcore.game import AnyGame
from seedcore.grid import GridPuzzle
from seedcore.testing import lessons
from tooling.folders import games
from tooling.generate import MARK, json_lines
from tooling.samples import Play, file_of, samples_of

_TURNS_A_LESSON = 3
_MOST_LESSONS = 120


def _plain(value: object) -> object:
    """JSON data with no fractions, which Python and JavaScript spell differently."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, float):
        return int(value) if value.is_integer() else struct.pack(">d", value).hex()
    return value


def _digest(value: object) -> str:
    text = json.dumps(_plain(value), sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def outcome(verb: Callable[..., Any], *arguments: object, **options: object) -> Any:
    """A verb's result as JSON data, or its error as text."""
    try:
        result = verb(*arguments, **options)
    except seedcore.PuzzleError as error:
        return f"{type(error).__name__}: {error}"
    return result.to_dict() if hasattr(result, "to_dict") else result


def _puzzle(game: AnyGame, play: Play) -> Any:
    if isinstance(play.source, str):
        return game.replay(f"{game.name}.{play.source}")
    return game.from_dict({"game": game.name, "board": play.source})


def _usual(game: AnyGame, edition: int) -> Play:
    variant, levels = next(iter(game.variants_of(edition).items()))
    return Play(f"{variant}.{levels[-1]}.{edition}.B")


def _plays(game: AnyGame) -> Sequence[Play]:
    """The game's own, and one for each edition that they leave out."""
    own = samples_of(game.name).browser.plays()
    played = {_puzzle(game, play).edition for play in own}
    return [*own, *(_usual(game, edition) for edition in game.editions if edition not in played)]


def _lessons(game: AnyGame, puzzle: GridPuzzle, turns: int) -> str:
    if game.count(puzzle) != 1:
        return ""
    told = lessons.follow(game, game.start(puzzle), min(turns, _MOST_LESSONS))
    return " ".join(_digest(lesson.to_dict()) for _, _, lesson in told)


def _playthrough(game: AnyGame, play: Play) -> dict[str, Any]:
    puzzle, nodes = _puzzle(game, play), samples_of(game.name).browser.budget
    budget = {"budget": nodes} if nodes else {}
    options = budget | ({"peek": True} if play.peek else {})
    random, state, turns = seedcore.Random(json.dumps(play.source)), game.start(puzzle), []
    for turn in range(play.turns):
        legal, hint = state.legal_moves(), outcome(game.hint, state, **options)
        digests = [_digest([state.view(), state.revealed]), _digest(legal), _digest(hint)]
        if turn % _TURNS_A_LESSON == 0:
            digests.append(_digest(outcome(game.coach, state, **budget)))
        moves = [] if isinstance(hint, str) else hint["moves"]
        if moves and (turn < play.scramble or (play.stray and not random.below(play.stray))):
            moves = [legal[random.below(len(legal))]]
        turns.append(",".join([" ".join(digests), *moves]))
        if not moves:
            break
        state = state.play_all(moves)
    return {
        "puzzle": puzzle.to_dict(),
        "options": options,
        "solution": _digest(outcome(game.solve, puzzle, **budget)),
        "grade": _digest(outcome(game.grade, puzzle, **budget)),
        "turns": turns,
        "lessons": _lessons(game, puzzle, play.turns) if isinstance(puzzle, GridPuzzle) else "",
        "check": outcome(game.check, puzzle, state),
    }


def _vectors(game: AnyGame) -> dict[str, Any]:
    plays, samples = _plays(game), samples_of(game.name).browser
    start = game.start(_puzzle(game, plays[0]))
    data = {
        "note": MARK,
        "game": game.name,
        "facts": attrs.asdict(game.facts),
        "variants": list(game.variants.items()),
        "techniques": list(game.techniques.items()),
        "games": [_playthrough(game, play) for play in plays],
        "moves": {
            move: outcome(lambda one: list(start.play(one).history), move) for move in samples.moves
        },
        "boards": [
            {"board": board, "error": outcome(game.from_dict, {"game": game.name, "board": board})}
            for board in samples.boards
        ],
    }
    return data | ({"own": samples.own()} if samples.own else {})


def files() -> dict[Path, str]:
    """A file in each game's folder."""
    return {
        file_of(name, "playthroughs.json"): json_lines([_vectors(seedcore.game(name))])
        for name in games()
    }

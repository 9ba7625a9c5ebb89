"""Writes what Python's attempts and statistics do, for the TypeScript ones to be held against."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

import seedcore
from seedcore import Attempt, HintPolicy, Lesson, Outcome, PuzzleError, Random, Stats
from seedcore.attempt import saves
from tooling.folders import ROOT, games
from tooling.generate import MARK, json_lines

START = 1_798_200_000_000
CALLS = ("play",) * 5 + ("note", "undo", "hint", "resume") * 2 + ("redo", "pause", "grant_reward")
COACHED = (
    ("coach", "accept", "note", "rub") * 3
    + ("play", "undo", "grant_reward") * 2
    + ("redo", "fill_notes", "hint", "rewind", "erase")
)


def _pick(random: Random, count: int) -> int:
    return int(random.double() * count)


class _Recorder:
    """Makes calls on an attempt, and notes all that can be seen after each."""

    def __init__(self, puzzle: seedcore.Puzzle, undo_reveals: bool) -> None:
        self.now = START
        policy = HintPolicy(gated=True, free=1, wait=20)
        self.attempt = Attempt(
            puzzle, clock=lambda: self.now / 1000, hints=policy, undo_reveals=undo_reveals
        )
        self.first = self.attempt.to_dict()
        self.calls: list[Any] = []
        self.lesson: Lesson | None = None
        """The last that the coach gave, which is what ``accept`` takes."""

    def call(self, wait: int, name: str, *moves: str | int) -> None:
        self.now += wait
        refusal = None
        try:
            result = getattr(self.attempt, name)(*([self.lesson] if name == "accept" else moves))
            if name == "coach":
                self.lesson = result
            elif name == "again":
                self.attempt = result
        except PuzzleError as error:
            refusal = type(error).__name__
        view = self.attempt.view()
        view |= {key: round(view[key] * 1000) for key in ("elapsed", "hint_wait")}
        view |= {"removed": self.attempt.removed, "share": self.attempt.share_text()}
        seen = saves.checksum(view), self.attempt.to_dict()["checksum"]
        self.calls.append([wait, name, moves, refusal, *seen])

    def result(self) -> dict[str, Any]:
        outcome = self.attempt.outcome
        return {
            "game": self.attempt.puzzle.game,
            "first": self.first,
            "calls": self.calls,
            "outcome": outcome and outcome.to_dict(),
        }


def _attempts(name: str) -> Iterator[dict[str, Any]]:
    game, random = seedcore.game(name), Random(name)
    variant = min(game.variants, key=lambda text: int((re.findall(r"\d+", text) or [99])[0]))
    level = game.variants[variant][0]
    puzzle = game.daily("2026-12-25", variant=variant, level=level)

    wanderer = _Recorder(puzzle, undo_reveals=False)
    for _ in range(40):
        call = CALLS[_pick(random, len(CALLS))]
        legal = [*wanderer.attempt.state.legal_moves(), "nonsense"]
        count = 1 + _pick(random, 2) if call in ("play", "note") else 0
        moves = [legal[_pick(random, len(legal))] for _ in range(count)]
        wanderer.call(_pick(random, 12_000) - 1000, call, *moves)
    for call in ("give_up", "undo", "hint"):
        wanderer.call(1, call)
    yield wanderer.result()

    if not game.facts.needs_luck(variant, level):
        winner = _Recorder(puzzle, undo_reveals=True)
        first, *rest = game.solve(puzzle).moves
        for calls in (["play", first], ["play", *rest], ["give_up"], ["undo"], ["redo"], ["hint"]):
            if calls != ["play"]:
                winner.call(1234, *calls)
        yield winner.result()
        yield _copier(puzzle, first, rest)

    yield _pupil(game.generate("A7K3Q", variant=variant, level=game.variants[variant][-1]), random)


def _copier(puzzle: seedcore.Puzzle, first: str, rest: list[str]) -> dict[str, Any]:
    """Undoes, starts again and gives up, and wins in the end."""
    copier = _Recorder(puzzle, undo_reveals=True)
    play = ["play", first]
    looking = [play, ["undo"], ["redo"], ["undo"], play, ["hint"], ["again"], play]
    for calls in (*looking, ["give_up"], ["again"], ["again"], [*play, *rest]):
        copier.call(1234, *calls)
    return copier.result()


def _pupil(puzzle: seedcore.Puzzle, random: Random) -> dict[str, Any]:
    """Lessons that are accepted early, late or never, among notes, slips and undoing."""
    pupil = _Recorder(puzzle, undo_reveals=True)
    attempt = pupil.attempt
    pupil.call(1, "coach")
    for _ in range(60):
        call, history = COACHED[_pick(random, len(COACHED))], attempt.state.history
        choices: Sequence[str | int] = []
        if call in ("play", "note", "rub"):
            choices = attempt.state.legal_moves()
        if call == "rub":
            call, choices = "note", [*attempt.notes[:4], *attempt.removed[:2]] or choices
        elif call == "erase":
            call, choices = "play", [move for move in attempt.state.legal_moves() if "=." in move]
        elif call == "rewind":
            choices = [max(0, len(history) - 2)]
        if choices:
            pupil.call(_pick(random, 150_000), call, choices[_pick(random, len(choices))])
        elif call not in ("play", "note"):
            pupil.call(_pick(random, 12_000), call)
    return pupil.result()


def _stats(count: int) -> dict[str, Any]:
    random, now = Random(f"stats {count}"), datetime.fromtimestamp(START / 1000, UTC)
    outcomes = [
        Outcome(
            game="sudoku",
            variant=None,
            level="d\u00e9j\u00e0 \U0001f9e9\x7f\n",
            day=date(2026, 12, 27) - timedelta(_pick(random, 7)) if _pick(random, 4) else None,
            won=(won := _pick(random, 3) > 0),
            helped=won and not _pick(random, 3),
            seconds=_pick(random, 4000) / 4,
            hints=_pick(random, 3),
            finished_at=now - timedelta(seconds=_pick(random, 10**6)),
        )
        for _ in range(count)
    ]
    tz = ("UTC", "Pacific/Kiritimati")[count % 2]
    return {
        "outcomes": [outcome.to_dict() for outcome in outcomes],
        "tz": tz,
        "stats": Stats.of(outcomes, tz=tz, now=now).to_dict(),
        "grouped": Stats.of([outcomes[:3], outcomes[3:]], tz=tz, now=now).to_dict(),
    }


def files() -> dict[Path, str]:
    """One file, with an attempt or a set of outcomes on each line but the first."""
    lines = [{"note": MARK}, *(line for name in games() for line in _attempts(name))]
    lines += [_stats(count) for count in range(12)]
    return {ROOT / "web/test/attempts.jsonl": json_lines(lines)}

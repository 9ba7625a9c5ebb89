"""Writes what Python says of codes, days, ids, dailies and grid answers, for the browser's tests.

A case is a function's name, its arguments, and its result or the name of its error.
"""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import seedcore
from seedcore import PuzzleId
from seedcore.days import next_rollover
from seedcore.game import AnyGame
from tooling.folders import ROOT, games
from tooling.generate import MARK, json_lines
from tooling.samples import samples_of

SEEDS: list[str | int | float] = [
    *("a7k3q", "#A7K3Q", "Puzzle #A7K3Q", " puzzle  a7k3q ", "PUZZLE", "puzzle#puzzle", "puzzle "),
    *("A7K-3Q", "A7K\u20133Q", "A7K\u00a03Q\n", "\u00a0#A", "A#", "##A", "42", "Z" * 26, "Z" * 27),
    *("", "#", "A0", "O", "1", "i", "\u017f", "\u00df", "\uff21", "\U0001f600", "A_B", "A\ufeff"),
    *("A\x1f\x85B", "2026-12-25", "2345-23-23", "2345-67-89"),
    *(0, 1, 31, 32, 42, 32**5 - 1, 32**5, 2**53 - 1, -1, 1.5),
]
IDS = [
    *("sudoku.9x9.hard.1.A7K3Q", " SUDOKU.9X9.Hard.12.a7k-3q\n", "15.4x4.easy.1.2026-12-25"),
    *("a.b.c.1.2026-02-30", "a.b.c.0.A", "a.b.c.01.A", "a.b.3c.1.A", "a.b.c.1", "a.b.c.1.A.B"),
    *("a.b.c.1.A_", "a.b.c.1.O", "a.b.c.1234567.A", "\u212a.b.c.1.A", "a.b.c.1.puzzle", ""),
]
DAYS = [
    *("2026-12-25", " 2028-02-29 ", "2027-02-29", "2100-02-29", "2000-02-29", "2026-13-01"),
    *("2026-04-31", "0001-01-01", "0000-12-31", "0099-03-01", "9999-12-31", "20261225", "2026-1-5"),
]
ZONES = [
    *("UTC", "utc", "UTC+14", "utc-9:30", "UTC+05:45", "UTC-0:30", "UTC+24", "+05:00", "", "Mars"),
    *("Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "Etc/GMT+5", "Europe/Rome"),
]
CLOCK_CHANGES = [
    ("Europe/Rome", "2024-03-31"),
    ("America/Havana", "2024-03-10"),  # Midnight is skipped,
    ("America/Havana", "2024-11-03"),  # comes twice,
    ("America/Santiago", "2024-04-07"),  # or is put off by an hour.
    ("Australia/Lord_Howe", "2024-10-06"),
    ("Pacific/Apia", "2011-12-30"),  # A whole day is skipped.
]


def _case(name: str, run: Callable[..., object], *arguments: object) -> list[object]:
    try:
        return [name, arguments, run(*arguments)]
    except seedcore.PuzzleError as error:
        return [name, arguments, {"error": type(error).__name__}]


def _clock(tz: str, instant: str) -> list[object]:
    now = datetime.fromisoformat(instant)
    archive = seedcore.archive(2, tz, now, first_day="2024-03-09")
    rollover = int(next_rollover(tz, now).timestamp())
    return [str(seedcore.today(tz, now)), rollover, list(map(str, archive))]


def _seeds() -> Iterator[list[object]]:
    yield from (_case("toCode", seedcore.to_code, seed) for seed in SEEDS)
    for number in (2**53, 32**26 - 1, 32**26):
        yield _case("bigCode", lambda digits: seedcore.to_code(int(digits)), str(number))
    yield from (_case("parseId", lambda text: PuzzleId.parse(text)._asdict(), i) for i in IDS)
    yield from (_case("dailyNumber", seedcore.daily_number, day, "2026-10-21") for day in DAYS)
    for tz in ZONES:
        yield from (_case("clock", _clock, tz, f"2024-12-31T{at}Z") for at in ("09:59", "10:00"))
    for tz, day in CLOCK_CHANGES:
        midnight = datetime.fromisoformat(day).replace(tzinfo=UTC)
        for hours in (-14, -2, 2.5, 3.5, 4.5, 5.5, 9.5, 10, 21.5, 22.5):
            yield _case("clock", _clock, tz, (midnight + timedelta(hours=hours)).isoformat())


def _daily(name: str, day: str, options: dict[str, Any]) -> str | None:
    return seedcore.game(name).daily(day, **options).id


def _grid(puzzle_id: str, answer: object) -> dict[str, object]:
    game = seedcore.game(PuzzleId.parse(puzzle_id).game)
    puzzle = game.replay(puzzle_id)
    verdict = game.check(puzzle, answer).to_dict()
    return {"check": verdict, "start": _case("", lambda: game.start(puzzle, answer).history)[2]}


def _candidates(puzzle_id: str, moves: list[str]) -> str:
    game: AnyGame = seedcore.game(PuzzleId.parse(puzzle_id).game)
    marks = game.start(game.replay(puzzle_id), moves).candidates()
    return " ".join(",".join(map(str, mark)) for mark in marks)


def _answers(game: AnyGame) -> Iterator[list[object]]:
    """Right, wrong and unreadable answers to the game's smallest puzzle."""
    smallest = min(game.variants, key=lambda name: (len(name), name))
    puzzle = game.generate("A7K3Q", variant=smallest)
    solution = game.solve(puzzle)
    rows, moves, start = solution.rows, list(solution.moves), game.start(puzzle).rows
    yield _case("candidates", _candidates, puzzle.id, moves[: len(moves) // 2])
    answers = [rows, "\r\n".join(rows), "".join(rows), {"entries": start}, rows[1:], "", "r1c1"]
    answers += [" ".join(moves[:3]).replace("=", " = "), [*moves[:2], moves[0][:-1] + "."]]
    random = seedcore.Random(puzzle.id)
    for symbol in "11100#*x-Z":
        for grid in (rows, start):
            cells = [list(row) for row in grid]
            cells[random.below(len(cells))][random.below(len(cells[0]))] = symbol
            answers.append(list(map("".join, cells)))
    yield from (_case("grid", _grid, puzzle.id, answer) for answer in answers)


def _games() -> Iterator[list[object]]:
    for name in games():
        for options in ({}, {"level": " EASY"}, {"level": "x"}, {"variant": "x"}, {"edition": 2}):
            yield _case("daily", _daily, name, "2026-12-21", options)
        if (game := seedcore.game(name)).facts.kind == "deduction":
            yield from _answers(game)
        samples = samples_of(name).browser
        yield from (_case("daily", _daily, name, *daily) for daily in samples.dailies)
        yield from samples.vectors()


def files() -> dict[Path, str]:
    """One file, with a case on each line but the first."""
    return {ROOT / "web/test/vectors.jsonl": json_lines([{"note": MARK}, *_seeds(), *_games()])}

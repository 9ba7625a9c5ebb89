"""Targets for what the solver bench reads: replies, entries of data sets, reports and models."""

import json
from collections.abc import Iterator
from functools import cache

import seedcore
from seedcore.toolkit import toolkit_of
from seedpuzzles import bench
from seedpuzzles.bench import answers, scoring
from seedpuzzles.bench.judging import Judge
from seedpuzzles.bench.results import Report, Timing, Trial
from seedpuzzles.bench.sessions import Reply
from tooling.fuzz import examples, oracle
from tooling.fuzz.oracle import Target, accepted

_GAME = "takuzu"
"""Of the sample entry, report and model."""

_judge = cache(Judge)


def _reply(data: bytes) -> bool:
    """The first line names the game. Scoring hides every error, so its reader is called too."""
    name, _, reply = oracle.text_of(data).partition("\n")
    if name not in seedcore.games():
        return False
    puzzle = examples.puzzles(name)[0]
    if grid := answers.last_grid(puzzle, reply):
        accepted(seedcore.game(name).check, puzzle, grid)
    for task in ("solve", "count"):
        _judge(name, task).judge(puzzle, Reply("answer", reply, 0.0))
    return scoring.solves(puzzle, reply)


def _replies() -> Iterator[str]:
    for name in seedcore.games():
        if rows := "entries" in examples.position(name).view() and examples.solution(name).rows:
            puzzle, question = examples.puzzles(name)[0], toolkit_of(name).question
            table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
            answer = question.answer(puzzle, rows) if question and question.find else table
            yield f"{name}\n<think>Hm.</think>\n<answer>\n{answer}\n</answer>"
            yield f"{name}\nThe grid:\n```json\n{json.dumps(rows)}\n```"
            yield f"{name}\nPlay {', '.join(examples.solution(name).moves)}"


@cache
def _formula() -> bench.Cnf:
    return bench.to_cnf(examples.puzzles(_GAME)[0])


def _file(data: bytes) -> bool:
    """The input is tried as an entry, as a report and as a SAT solver's output."""
    value = oracle.data_of(data)
    puzzle = accepted(scoring.puzzle_of, value)
    if report := accepted(Report.from_dict, value):
        assert Report.from_dict(oracle.through_json(report.to_dict())) == report
        assert str(report)
    if rows := accepted(_formula().rows, oracle.text_of(data)):
        seedcore.game(_GAME).check(_formula().puzzle, rows)
    return any((puzzle, report, rows))


def _files() -> Iterator[str]:
    puzzle, rows = examples.puzzles(_GAME)[0], examples.solution(_GAME).rows
    yield json.dumps({"metadata": {"format": 1, "game": _GAME, "puzzle": puzzle.to_line()}})
    trials = (
        Trial("mine", "easy", str(puzzle.id), "right", 0.25, ""),
        Trial("mine", "hard", puzzle.to_line(), "wrong", 2.0, "unfinished"),
    )
    timings = (Timing("mine", "process", 0.01, 0),)
    yield json.dumps(Report(_GAME, "a list", 2, "solve", 10.0, "x86", timings, trials).to_dict())
    model = (values[int(rows[row][col])] for (row, col), values in _formula().cells.items())
    yield f"s SATISFIABLE\nv {' '.join(map(str, model))} 0"


TARGETS = {"bench.files": Target(_file, _files), "bench.replies": Target(_reply, _replies)}

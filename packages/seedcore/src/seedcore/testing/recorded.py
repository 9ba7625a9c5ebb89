"""Checks of a grid game against outside puzzles whose answers are on record."""

import json
import statistics
from typing import Any

import pytest

import seedcore
from seedcore.game import AnyGame
from seedcore.testing import corpus
from seedcore.testing.lessons import right_moves


def rows(name: str) -> list[dict[str, Any]]:
    """The rows of a JSON Lines file of the corpus."""
    return [json.loads(line) for line in corpus(name).read_text("utf-8").splitlines()]


def check_answers(row: dict[str, Any]) -> None:
    """The engine and the checker give a row's count and solution, and no step contradicts it.

    Where a row records no solution, the one that the engine and the checker agree on stands in.
    """
    game: AnyGame = seedcore.game(row["game"])
    puzzle = game.from_dict(row)
    assert puzzle.board() == row["board"], row["id"]
    assert game.count(puzzle) == row["solutions"], row["id"]
    if row["solutions"] != 1:
        with pytest.raises(seedcore.MultipleSolutions if row["solutions"] else seedcore.NoSolution):
            game.verify(puzzle)
        return
    solution = game.solve(puzzle)
    if "solution" in row:
        assert solution.to_dict()["rows"] == row["solution"], row["id"]
    assert game.verify(puzzle)
    grade = game.grade(puzzle)
    assert (grade.level == "beyond") == (grade.guesses > 0), row["id"]
    truth, spell = set(solution.moves), puzzle._places.moves
    right = right_moves(puzzle, truth)
    for step in grade.steps:
        assert right.issuperset(spell(step.places)), step.text
        assert truth.isdisjoint(spell(step.removes)), step.text


def mean_tiers(labelled: list[dict[str, Any]], *labels: str) -> list[float]:
    """The mean tier of the rows that have each label."""
    tiers = [
        (row["label"], seedcore.game(row["game"]).grade(json.dumps(row)).tier) for row in labelled
    ]
    return [statistics.mean(tier for its, tier in tiers if its == label) for label in labels]

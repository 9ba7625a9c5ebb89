"""What the fuzzer tries on Typeslide alone."""

import warnings
import zlib
from collections.abc import Iterator
from typing import Any

from seedcore.word_lists import ListWarning
from seedpuzzles import typeslide
from tooling.fuzz import examples, oracle
from tooling.fuzz.oracle import BUDGET, Target, accepted
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import sheets


def _link(data: bytes) -> bool:
    """The input is a link without its check code, which would stop nearly every change."""
    accepted(typeslide.from_link, oracle.text_of(data), budget=BUDGET)
    link = f"#{oracle.text_of(data)}-{zlib.crc32(data):08x}"
    if puzzle := accepted(typeslide.from_link, link, budget=100 * BUDGET):
        assert typeslide.from_link(puzzle.to_link()) == puzzle
        oracle.try_puzzle(puzzle)
    return puzzle is not None


def _links() -> Iterator[str]:
    puzzles: list[Any] = examples.puzzles("typeslide")
    return (puzzle.to_link()[1:].rpartition("-")[0] for puzzle in puzzles)


def _words(data: bytes) -> bool:
    words = oracle.data_of(data)
    game = accepted(typeslide.with_words, words) or typeslide
    with warnings.catch_warnings(action="ignore", category=ListWarning):
        puzzle = accepted(game.make, words, seed=1, level="easy")
    if puzzle:
        assert game.from_link(puzzle.to_link()) == game.from_dict(puzzle.to_dict()) == puzzle
        oracle.require_xml(puzzle.to_svg())
    return puzzle is not None


def _lists() -> Iterator[str]:
    yield from ("cat, dog, pig", '["cat", "dog", "zzq"]', '["bird", "fish", "frog", "goat"]')
    yield "# Pets\nWeek 3\n1. cat\n2) dog\n- pig"


FUZZING = Fuzzing(
    spellings=lambda puzzle: [*sheets(list(puzzle.rows)), puzzle.to_link()],
    targets={"links": Target(_link, _links), "words": Target(_words, _lists)},
)

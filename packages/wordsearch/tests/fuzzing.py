"""What the fuzzer tries on Word Search alone."""

import json
import warnings
from collections.abc import Iterator
from typing import Any

from seedcore.word_lists import ListWarning
from seedpuzzles import wordsearch
from tooling.fuzz import oracle
from tooling.fuzz.oracle import Target, accepted
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import table


def _spellings(puzzle: Any) -> Iterator[str]:
    yield "\n".join([table(puzzle.rows, ","), "", *(f"- {word}" for word in puzzle.words)])
    numbered = (f"{number}. {word}" for number, word in enumerate(puzzle.words, 1))
    count = str(len(puzzle.words))
    size = "{} {}".format(*puzzle.shape)
    yield "\n".join([size, table(puzzle.rows, " "), count, "", "Word Bank", *numbered])
    yield "Title: \u00c9t\u00e9\n\u00c9 T \u00c9\n\u0915\u093f \u1e9e \u05d0\nWords: \u00e9t\u00e9"


def _words(data: bytes) -> bool:
    given = oracle.data_of(data)
    given = given if isinstance(given, dict) else {"words": given}
    keys = ("size", "title", "blocked", "level", "drop_clashes")
    options = {key: given[key] for key in keys if key in given}
    with warnings.catch_warnings(action="ignore", category=ListWarning):
        puzzle = accepted(wordsearch.make, given.get("words", ()), seed=1, **options)
    if puzzle:
        assert len(wordsearch.solve(puzzle).moves) == len(puzzle.words)
        oracle.try_puzzle(puzzle)
    return puzzle is not None


def _lists() -> Iterator[str]:
    yield "cat, ice cream, o'clock, 1984"
    yield "\u00e9t\u00e9\nstra\u00dfe\n\u043a\u043e\u0442"
    yield "\u0915\u093f\u0924\u093e\u092c \u0e19\u0e49\u0e33\u0e15\u0e01 \ud55c\uae00"
    yield "\u05e9\u05dc\u05d5\u05dd, \u0643\u062a\u0627\u0628"
    yield "# Lunch\nWeek 3\n1. fish & chips\n2) **peas**  3. tea\n\nPudding:\n- [ ] jam\n\u2022 pie"
    yield "Woodland\n========\n\notter - a river mammal\nbadger: digs\na. stoat - small\n3 words"
    yield 'No.,Word,Clue\n1,otter,"swims, dives"\n2,badger,digs'
    yield from ("otter;12\nbadger;7", "words = ['vole', 'mole']", "Fruit: fig, pear\nVeg: leek")
    yield json.dumps({"words": "snow snowman snowball star rat Star c++", "drop_clashes": True})
    yield json.dumps({"words": ["sun", "moon"], "size": "9x8", "title": "<Sky>", "blocked": ["ox"]})


FUZZING = Fuzzing(
    spellings=_spellings,
    targets={"words": Target(_words, _lists)},
    ids=["wordsearch.9x12-animals.easy.1.2026-12-25"],
)

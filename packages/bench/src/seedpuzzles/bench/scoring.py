"""Scoring a language model's answer to an entry of a data set."""

import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import seedcore
from seedcore import Puzzle, PuzzleError, Unsupported, documents
from seedpuzzles.bench import answers

__all__ = ["score_answer"]

FORMAT = 1
"""The version of an entry's metadata."""

_MOVE = re.compile(r"\br\d{1,3}c\d{1,3}(?:\.[a-z]{1,6})? ?= ?\w{1,2}\b", re.IGNORECASE)
_FENCED = re.compile(r"```[\w-]*\n(.*?)```", re.DOTALL)


def puzzle_of(entry: object) -> Puzzle:
    """The puzzle that an entry asks about."""
    metadata = documents.fields(entry, "an entry", "metadata")["metadata"]
    metadata = documents.fields(metadata, "an entry's metadata", "format")
    if (version := documents.integer("format", metadata["format"], 1)) > FORMAT:
        raise Unsupported(f"entry format {version} is newer than this version reads; upgrade")
    metadata = documents.fields(metadata, "an entry's metadata", "game", "puzzle")
    puzzle: Puzzle = seedcore.game(metadata["game"]).parse(metadata["puzzle"])
    return puzzle


def _final_part(text: str) -> str:
    """What follows any thinking, and lies in the last answer tags if there are some."""
    text = re.split(r"</think(?:ing)?>", text[-answers.MAX_TEXT :], flags=re.IGNORECASE)[-1]
    _, *tagged = re.split(r"<answer>", text, flags=re.IGNORECASE)
    return re.split(r"</answer>", tagged[-1], flags=re.IGNORECASE)[0] if tagged else text


def solves(puzzle: Puzzle, answer: object) -> bool:
    """Whether the rules accept the last answer that a reply gives."""
    if isinstance(answer, bytes):
        answer = answer.decode(errors="replace")
    readings = [answer]
    if isinstance(answer, str):
        text = _final_part(answer)
        grid = answers.last_grid(puzzle, text)
        # With no plain grid, it may be moves or one of the game's own diagrams.
        readings = [grid] if grid else [*_FENCED.findall(text)[-1:], text, _MOVE.findall(text)]
    for reading in readings:
        # Whatever object comes, training must go on.
        with suppress(Exception):
            if (check := seedcore.game(puzzle.game).check(puzzle, reading)).complete:
                return check.solved
    return False


def score_answer(answer: object, entry: Mapping[str, Any]) -> float:
    """1.0 if the last full grid in a reply solves the entry's puzzle by the rules, else 0.0.

    It never raises. An entry that cannot be read scores 0.0, and a warning is logged.
    """
    try:
        puzzle = puzzle_of(entry)
    except PuzzleError as error:
        logging.getLogger("seedpuzzles.bench").warning("an unreadable entry scores 0: %s", error)
        return 0.0
    return float(solves(puzzle, answer))

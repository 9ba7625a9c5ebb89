"""Hiding the same lists of words, against PyPI's word-search-generator."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.metadata import version

from word_search_generator import WordSearch  # type: ignore[import-not-found, import-untyped, unused-ignore]

import seedcore
from seedpuzzles import wordsearch
from seedpuzzles.bench import Comparison, Contender
from tooling.benchmarks import support

Lists = Sequence[Sequence[str]]

_COUNT = 60
_DIRECTIONS = {"medium": "E,S,SE,NE", "expert": "E,S,SE,NE,W,N,NW,SW"}


def _lists(side: int) -> Lists:
    puzzles = wordsearch.generate_many(_COUNT, "BENCH", variant=f"{side}x{side}")
    return [puzzle.words for puzzle in puzzles]


def _ours(lists: Lists, side: int, level: str) -> list[wordsearch.Puzzle]:
    return [wordsearch.make(words, size=side, level=level, seed=n) for n, words in enumerate(lists)]


def _theirs(lists: Lists, side: int, level: str) -> list[WordSearch]:
    random.seed(1)
    return [WordSearch(",".join(words), level=_DIRECTIONS[level], size=side) for words in lists]


def comparisons() -> Iterator[Comparison]:
    """From a list of words to a full grid, in the same directions."""
    peer = f"word-search-generator {version('word-search-generator')}"
    for side, level, target in (
        (15, "medium", 20),
        (15, "expert", 20),
        (10, "medium", None),
        (20, "medium", None),
    ):
        lists = _lists(side)
        yield Comparison(
            f"hide {len(lists[0])} words: {side}x{side} {level}",
            Contender("ours", partial(_ours, lists, side, level), _COUNT),
            Contender(peer, partial(_theirs, lists, side, level), _COUNT),
            target,
        )


def figures() -> Iterator[str]:
    """How many grids hold the whole list, and how much longer the slow seeds take."""
    lists = _lists(15)
    ours = sum(wordsearch.verify(puzzle) for puzzle in _ours(lists, 15, "medium"))
    grids = zip(lists, _theirs(lists, 15, "medium"), strict=True)
    theirs = sum(len(grid.placed_words) == len(words) for words, grid in grids)
    yield f"Of {_COUNT} lists on 15x15 medium, we place {ours} whole and the peer {theirs}.\n"
    for edition in wordsearch.editions:
        yield from support.generation_spread(seedcore.game("wordsearch"), ["15x15"], 1000, edition)
        yield ""

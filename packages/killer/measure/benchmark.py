"""Killer Sudoku against CP-SAT and Simon Tatham's Solo."""

from collections.abc import Iterator

import seedcore
from seedpuzzles import killer
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("killer")


def forum() -> Iterator[tuple[str, killer.Puzzle, str]]:
    """The collection, puzzle and solution, if one is recorded, of each row without diagonals."""
    for line in support.corpus("killer/forum.tsv").read_text().splitlines()[1:]:
        collection, text, solution = line.split("\t")
        if ":d:" not in text:
            yield collection, killer.parse(text), solution


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    published = support.corpus_puzzles(GAME, "published.jsonl")
    for name, puzzles, rounds in (
        ("published, all sizes", published, 3),
        ("published 9x9", [puzzle for puzzle in published if puzzle.size == 9], 3),
        ("Solo's", support.corpus_puzzles(GAME, "tatham.tsv"), 3),
        ("7 forum puzzles", [puzzle for _, puzzle, _ in forum()][:35:5], 1),
    ):
        yield support.counting(GAME, name, puzzles, target=20, rounds=rounds)
    for level, difficulty, target, count in (
        ("easy", "t", None, 100),
        ("medium", "i", 5, 50),
        ("hard", "a", 5, 40),
        ("expert", "u", 5, 30),
    ):
        peer = support.tatham("solo", f"3x3kd{difficulty}", count)
        ours = support.generating(GAME, 150, level)
        yield Comparison(f"generate {level}", ours, peer, target, rounds=3)
        ours = support.generating(GAME, 150, level, edition=2)
        yield Comparison(f"generate {level}, edition 2", ours, peer, 2, rounds=3)


def figures() -> Iterator[str]:
    """The spread of generation."""
    yield from support.generation_spread(GAME, killer.variants, 400)
    yield ""
    yield from support.generation_spread(GAME, killer.variants, 400, edition=2)

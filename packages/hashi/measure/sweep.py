"""Every Hashi variant and level over many seeds, and how its puzzles look beside other people's."""

import subprocess
from collections import Counter
from collections.abc import Iterable

import seedcore
from seedpuzzles import hashi
from tooling.benchmarks import support
from tooling.sweeps import every_level


def islands(puzzle: hashi.Puzzle) -> int:
    """How many islands a puzzle has."""
    return sum(map(str.isdigit, "".join(puzzle.islands)))


def look(name: str, puzzles: Iterable[hashi.Puzzle]) -> str:
    """A row of the manual's table."""
    cells, spans = Counter[str](), Counter[str]()
    for puzzle in puzzles:
        cells.update("".join(puzzle.islands))
        spans.update(move[-1] for move in hashi.solve(puzzle).moves)
    count = cells.total() - cells["."]
    shares = (
        count / cells.total(),
        spans["2"] / (spans["1"] + spans["2"]),
        *(sum(cells[number] for number in numbers) / count for numbers in ("1", "23", "45", "678")),
    )
    return f"| {name} | {' | '.join(f'{share:.0%}' for share in shares)} |"


def looks() -> None:
    """Prints the manual's table."""
    for level in hashi.variants["15x15"]:
        print(look(f"`{level}`", hashi.generate_many(50, "SWEEP", variant="15x15", level=level)))
    bridges = support.program("sgt-bridges", "sgt-puzzles")
    ids = subprocess.check_output([bridges, "--generate", "50", "15x15i30e10m2d2#1"], text=True)
    print(look("Bridges, hard", map(hashi.parse, ids.split())))
    print(look("Published", support.corpus_puzzles(seedcore.game("hashi"), "published.jsonl")))


if __name__ == "__main__":
    every_level("hashi", {"islands": islands})
    looks()

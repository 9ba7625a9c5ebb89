"""Pins what each game's toolkit gives, in its ``tests/toolkit.txt``.

A line is a variant, a level, a part of the toolkit and the digest of what that part makes of one
puzzle. One that is there is never written again.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import seedcore
from seedcore import Puzzle, Unsupported
from seedcore.toolkit import toolkit_of
from seedpuzzles import bench
from seedpuzzles.bench import constraints
from tooling.folders import games
from tooling.generate import MARK
from tooling.samples import file_of


class _Recorder:
    """A model that lists its calls. CP-SAT's own text would change with the version of OR-Tools."""

    def __init__(self) -> None:
        self.calls: list[object] = []

    def __getattr__(self, name: str) -> Callable[..., str]:
        def record(*arguments: object) -> str:
            self.calls.append((name, arguments))
            return f"v{len(self.calls)}"

        return record


def _puzzle(name: str, variant: str, level: str) -> Puzzle:
    puzzle: Puzzle = seedcore.game(name).generate("A7K3Q", variant=variant, level=level)
    return puzzle


def _constraints(name: str, variant: str, level: str) -> object:
    puzzle = _puzzle(name, variant, level)
    model: Any = _Recorder()
    constraints.of(puzzle).state(model, puzzle.board())
    return repr(model.calls), bench.to_cnf(puzzle).to_dimacs()


def _question(name: str, variant: str, level: str) -> object:
    entry = bench.create_dataset(name, 1, variant=variant, levels=level, steps=False)[0]
    return entry["question"], entry["answer"]


def _spoilers(name: str, variant: str, level: str) -> object:
    try:
        suite = bench.Suite.seeded(
            name, 0, variant=variant, levels=level, unsolvable=1, ambiguous=1
        )
    except Unsupported as error:  # A small variant may have no such puzzle.
        return str(error)
    return [puzzle.board() for puzzle, _ in suite]


_PARTS = {"constraints": _constraints, "question": _question, "spoilers": _spoilers}


def digest(name: str, variant: str, level: str, part: str) -> str:
    """Of what the part gives today."""
    text = json.dumps(_PARTS[part](name, variant, level), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _lines(name: str) -> list[str]:
    path = file_of(name, "toolkit.txt")
    heading = f"# {MARK}, which adds lines for each variant and changes none."
    return path.read_text("utf-8").splitlines() if path.exists() else [heading]


def pinned(name: str) -> list[list[str]]:
    """The stored lines, as words."""
    return [line.split() for line in _lines(name) if not line.startswith("#")]


def _missing(name: str) -> Iterator[str]:
    known = {(variant, part) for variant, _, part, _ in pinned(name)}
    for variant, (level, *_) in seedcore.game(name).variants.items():
        for part in _PARTS:
            if getattr(toolkit_of(name), part) and (variant, part) not in known:
                yield f"{variant} {level} {part} {digest(name, variant, level, part)}"


def files() -> dict[Path, str]:
    """A file in the folder of each game that has a toolkit."""
    found = {name: [*_lines(name), *_missing(name)] for name in games()}
    return {
        file_of(name, "toolkit.txt"): "\n".join(lines) + "\n"
        for name, lines in found.items()
        if len(lines) > 1
    }

"""A program that uses every package rightly and wrongly, for ``mypy --strict`` to read.

Each wrong use has a ``type: ignore``, which is itself an error if mypy finds nothing to ignore.
"""

from collections.abc import Iterable

from tooling.wheels.packages import Package

_GAME = """
from {parent} import {game}
assert_type({game}.generate("A7K3Q"), {game}.Puzzle)
assert_type({game}.start({game}.daily()), {game}.State)
assert_type({game}.hint({game}.daily()).moves, tuple[str, ...])
assert_type(seedcore.Attempt({game}.daily()).state, {game}.State)
assert_type({game}.count_many([{game}.daily()]), list[int])
{game}.generate(level=3)  # type: ignore[arg-type]
{game}.daily().no_such_thing  # type: ignore[attr-defined]
"""

_OTHERS = {
    "seedcore": """
assert_type(seedcore.to_code(42), str)
assert_type(seedcore.game("sudoku").daily(), seedcore.Puzzle)
assert_type(seedcore.game("sudoku").count_many([]), list[int])
seedcore.replay(42)  # type: ignore[arg-type]
""",
    "cli": """
from seedpuzzles import cli
assert_type(cli.main(["games"]), int)
cli.main(42)  # type: ignore[arg-type]
""",
    "bank": """
from seedpuzzles import bank
assert_type(bank.Bank.open("site.db"), bank.Bank)
bank.Bank.open(42)  # type: ignore[arg-type]
""",
    "book": """
from seedpuzzles import book
assert_type(book.build("book.toml", "book.pdf"), book.BookReport)
book.build("book.toml", 42)  # type: ignore[arg-type]
""",
    "bench": """
from seedpuzzles import bench
assert_type(bench.Suite.seeded("sudoku", 10), bench.Suite)
bench.Suite.seeded("sudoku", "ten")  # type: ignore[arg-type]
""",
    "referee": """
from seedpuzzles import referee
assert_type(referee.Referee(":memory:"), referee.Referee)
referee.Referee(42)  # type: ignore[arg-type]
""",
}


def program(packages: Iterable[Package]) -> str:
    """The program's text."""
    parts = ["from typing import assert_type\nimport seedcore\n"]
    for package in packages:
        for module in package.games.values():
            parent, _, game = module.rpartition(".")
            parts.append(_GAME.format(parent=parent, game=game))
        if not package.games:
            parts.append(_OTHERS[package.folder.name])
    return "".join(parts)

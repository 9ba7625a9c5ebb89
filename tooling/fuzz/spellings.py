"""Helps a game to spell its puzzles in the formats that it reads and does not write."""

import json
from collections.abc import Iterable, Iterator
from typing import Any


def table(rows: Iterable[Iterable[object]], separator: str) -> str:
    """A line for each row."""
    return "\n".join(separator.join(map(str, row)) for row in rows)


def sheets(rows: list[Any]) -> Iterator[str]:
    """A grid as JSON, as CSV with and without a title, and as Markdown."""
    yield json.dumps(rows)
    yield table(rows, ",")
    yield "My puzzle;;\n" + table(rows, ";")
    yield "\n\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def hex_of(bits: str) -> str:
    """Bits as hex digits, with the last digit filled out by zeros."""
    return "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):x}" for at in range(0, len(bits), 4))

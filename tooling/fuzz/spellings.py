"""Helps a game to spell its puzzles in the formats that it reads and does not write."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

import numpy as np


def table(rows: Iterable[Iterable[object]], separator: str) -> str:
    """A line for each row."""
    return "\n".join(separator.join(map(str, row)) for row in rows)


def sheets(rows: list[Any]) -> Iterator[str]:
    """A grid as JSON, CSV and Markdown, under its size, and as Python and numpy print it."""
    yield json.dumps(rows)
    yield table(rows, ",")
    yield "My puzzle;;\n" + table(rows, ";")
    yield "\n\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
    cells = [list(row) for row in rows]
    yield f"{len(cells)}\n{table(cells, ' ')}"
    yield f"2\n{len(cells)} {len(cells[0])}\n{table(cells, ' ')}\n\n{table(cells, ',')}\n0 0"
    yield json.dumps({"board": cells})
    yield "board = [\n" + "".join(f"    {row},\n" for row in cells) + "]\nprint(board)"
    yield "\n".join(map(str, cells))
    yield repr(np.array(cells))


def with_blanks(rows: Sequence[str], *blanks: str) -> Iterator[str]:
    """Rows that have ``.`` for a blank, with each of some other marks for it."""
    return (table(rows, " ").replace(".", blank) for blank in blanks)


def hex_of(bits: str) -> str:
    """Bits as hex digits, with the last digit filled out by zeros."""
    return "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):x}" for at in range(0, len(bits), 4))


WRAPPINGS = (
    "{}",
    "<{}>",
    "[puzzle]({})",
    "[1]({})",
    "- **{}**",
    "12. `{}`",
    "Try this one ({}), it is good.",
    "See {}.",
    "__{}__.",
    '<li><a href="{}">Monday</a></li>',
    "Monday,{},2026-12-25",
    '"{}";;',
    "| Monday | {} |",
    "\u201c{}\u201d",
)
"""What stands round a link in messages, Markdown and spreadsheets."""


def puzzlinks(url: str) -> Iterator[str]:
    """A puzz.link URL as it comes from other hosts, and after it has been shared."""
    path = url.partition("?")[2]
    yield from (wrap.format(f"https://example.org/p?{path}") for wrap in WRAPPINGS)
    yield f"example.org/pzpr/p.html?type=player&{path}#top"
    yield f"http://localhost:8000/play?type=editor&amp;{path}/?utm_source=mail"
    yield f"https://puzz.link/p?{quote(path, safe='')}=&fbclid=IwAR0"
    yield f"https://example.org/url?q={quote(url, safe='')}&sa=D"


def permalinks(program: str, game_id: str) -> Iterator[str]:
    """Links to the page of one of Tatham's puzzles, with an id in the fragment."""
    page = f"https://example.org/puzzles/js/{program}.html"
    yield from (wrap.format(f"{page}#{quote(game_id, safe='')}") for wrap in WRAPPINGS)
    yield f"{page}#{game_id}"
    yield f"[puzzle]({page}?utm_source=mail#{game_id})."

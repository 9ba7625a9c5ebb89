"""Keeps the tables of docs/performance, which are the only record of the figures."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "docs" / "performance"

_TABLE = r"(?:^\|.*\n)+"
_SECTION = rf"^### (?P<title>.+)\n\n.*\]\((?P<game>\w+)\.md\).*\n\n(?P<table>{_TABLE})"


class Ratio(NamedTuple):
    """A row of the page of ratios."""

    game: str
    title: str
    task: str
    peer: str
    ratio: float


def ratios(page: str) -> Iterator[Ratio]:
    """The rows of every section."""
    for section in re.finditer(_SECTION, page, re.MULTILINE):
        for row in section["table"].splitlines()[2:]:
            task, _, peer, _, ratio, _ = (cell.strip() for cell in row.split("|")[1:-1])
            number = float(ratio.partition("x")[0].replace(",", ""))
            yield Ratio(section["game"], section["title"], task, peer, number)


def with_ratios(page: str, game: str, table: str) -> str:
    """The page of ratios with a new table for one game, which must have every row of the old."""
    for section in re.finditer(_SECTION, page, re.MULTILINE):
        if section["game"] == game:
            if len(table.splitlines()) < len(section["table"].splitlines()):
                raise ValueError(f"{game} has fewer rows than the manual: is a peer missing?")
            return f"{page[: section.start('table')]}{table}\n{page[section.end('table') :]}"
    raise ValueError(f"the page of ratios has no section that links to {game}.md")


def with_figures(page: str, lines: Iterable[str]) -> str:
    """A game's page with each new table in the place of the one that has its header."""
    for table in re.findall(_TABLE, "".join(f"{line}\n" for line in lines), re.MULTILINE):
        header = table.partition("\n")[0]
        old = re.search(rf"^{re.escape(header)}\n{_TABLE}", page, re.MULTILINE)
        if old is None:
            raise ValueError(f"the page has no table that starts with {header}")
        page = page[: old.start()] + table + page[old.end() :]
    return page

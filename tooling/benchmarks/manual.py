"""Keeps the tables of docs/performance, which are the only record of the figures."""

import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tooling import folders, measures

FOLDER = folders.ROOT / "docs" / "performance"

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


def with_section(page: str, game: str, title: str, before: Container[str]) -> str:
    """The page of ratios with a section for a game. A new one goes ahead of those in ``before``."""
    sections = list(re.finditer(_SECTION, page, re.MULTILINE))
    if any(section["game"] == game for section in sections):
        return page
    later = (section.start() for section in sections if section["game"] in before)
    place = next(later, sections[-1].end() + 1)
    new = f"### {title}\n\n[Method and further figures]({game}.md).\n\n| Task |\n\n"
    return page[:place] + new + page[place:]


def new_page(title: str, method: str) -> str:
    """A game's own page, as yet without tables."""
    anchor = re.sub(r"[^\w-]", "", title.lower().replace(" ", "-"))
    opening = f"The method behind [its ratios](index.md#{anchor}), and further figures."
    return f"# {title}\n\n{opening}\n\n{method}\n"


def with_ratios(page: str, game: str, table: str) -> str:
    """The page of ratios with a new table for one game, which must have every row of the old."""
    for section in re.finditer(_SECTION, page, re.MULTILINE):
        if section["game"] == game:
            if len(table.splitlines()) < len(section["table"].splitlines()):
                raise ValueError(f"{game} has fewer rows than the manual: is a peer missing?")
            return f"{page[: section.start('table')]}{table}\n{page[section.end('table') :]}"
    raise ValueError(f"the page of ratios has no section that links to {game}.md")


def with_figures(page: str, lines: Iterable[str]) -> str:
    """A game's page with each new table in the place of the one that has its header.

    A table with a new header goes at its end.
    """
    tables = re.findall(_TABLE, "".join(f"{line}\n" for line in lines), re.MULTILINE)
    for table in tables:
        header = table.partition("\n")[0]
        old = re.search(rf"^{re.escape(header)}\n{_TABLE}", page, re.MULTILINE)
        page = page[: old.start()] + table + page[old.end() :] if old else f"{page}\n{table}"
    return page


def updated(
    name: str, title: str, method: str, table: str, figures: Iterable[str], folder: Path = FOLDER
) -> dict[Path, str]:
    """The page of ratios and a benchmark's own page after a run. What they lack is made."""
    index, page = folder / "index.md", folder / f"{name}.md"
    games = {measures.find(game).name for game in folders.games()}
    old = index.read_text("utf-8")
    tools = {row.game for row in ratios(old)} - games
    own = page.read_text("utf-8") if page.exists() else new_page(title, method)
    return {
        index: with_ratios(with_section(old, name, title, tools), name, table),
        page: with_figures(own, figures),
    }

"""The games' sentences and moves, for a reader who types nothing."""

import re
from collections.abc import Iterable

CELL = re.compile(r"(?:(\w+) )?\br(\d+)c(\d+)\b")
_RANGE = re.compile(r"(?:from )?\b(r\d+c\d+)(?:[-\u2013]| to )(?=r\d+c\d)")
_PLACES = ("at", "in", "to", "from")
_LEVELS = {"beyond": "extreme"}


def plain(text: str) -> str:
    """With ``r3c5`` spelt out."""

    def spelt(cell: re.Match[str]) -> str:
        before, place = cell[1], f"row {cell[2]}, column {cell[3]}"
        if before and before.lower() in _PLACES:
            return f"{before} {place}"
        opens = not before and _opens_sentence(cell)
        return f"{f'{before} ' if before else ''}{'The' if opens else 'the'} cell at {place}"

    return _unbroken(CELL.sub(spelt, _RANGE.sub(_range, text)))


def _range(cells: re.Match[str]) -> str:
    opening = "The cells " if _opens_sentence(cells) else "the cells "
    return f"{'' if cells[0].startswith('from') else opening}from {cells[1]} to "


def _opens_sentence(match: re.Match[str]) -> bool:
    return bool(re.search(r"(\A|[.!?] )\Z", match.string[: match.start()]))


def _unbroken(text: str) -> str:
    return re.sub(r"\b(row|column|box) (?=\d)", "\\1\u00a0", text, flags=re.IGNORECASE)


def moves(route: Iterable[str]) -> str:
    """A route as one paragraph."""
    return _unbroken(re.sub(r"\br(\d+)c(\d+)\b", r"row \1, column \2", "; ".join(route)))


def of_section(rules: str) -> str:
    """A puzzle's own rules, where all of a section's share them."""
    return re.sub(r"(?<=[Tt]his )puzzle\b", "section", rules)


def level(name: str) -> str:
    """A level as a reader sees it."""
    return _LEVELS.get(name, name).replace("-", " ")

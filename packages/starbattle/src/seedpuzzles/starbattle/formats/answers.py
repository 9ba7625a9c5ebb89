"""A player's grid, as ``to_text`` writes it or with the usual signs for a star."""

import re

from seedpuzzles.starbattle.formats.headings import mentions_stars

_STARS = str.maketrans(dict.fromkeys("*\u2605\u2606\u2b50", "1") | {"\ufe0f": ""})
_LETTERED_ROW = re.compile(r"[A-Y][*-]?(?:[\s,;|]+[A-Y][*-]?)+", re.IGNORECASE)
_LETTERED_CELL = re.compile(r"[A-Y]([*-]?)", re.IGNORECASE)
_MARKS = {"*": "1", "-": "0", "": "."}


def plain_row(row: str) -> str:
    """A row with ``1`` for a star, ``0`` for a cross and no region letters."""
    # A row of nothing but x and * could mean anything, so it is left to be refused.
    if _LETTERED_ROW.fullmatch(row.strip()) and set(row.upper()) - set("X* \t,;|"):
        return "".join(_MARKS[mark] for mark in _LETTERED_CELL.findall(row))
    return row.translate(_STARS)


def plain(answer: object, depth: int = 2) -> object:
    """An answer's rows or cells in plain marks. Moves, and what is no grid, stay as they are."""
    if isinstance(answer, str):
        if "=" in answer:
            return answer
        lines = answer.splitlines()
        if len(lines) > 1 and "star" in lines[0].lower() and mentions_stars(lines[0]):
            del lines[0]
        return "\n".join(map(plain_row, lines))
    if depth and isinstance(answer, list | tuple):
        return [plain(item, depth - 1) for item in answer]
    return answer

"""The grid encoding that several of Simon Tatham's puzzles use in their game ids."""

import re
from collections.abc import Iterable
from itertools import groupby

from seedcore.errors import InvalidPuzzle, quoted

__all__ = ["SOLO_SEED", "read_grid", "solo_rule_name", "solo_rules", "write_grid"]

SOLO_SEED = "this is a random seed, which only Solo can expand: copy the game id"
"""Why an id with ``#`` in place of ``:`` cannot be read."""

_TOKEN = re.compile(r"(\d{1,4})|([a-z])|_|(.)", re.IGNORECASE | re.ASCII | re.DOTALL)


def solo_rules(options: str) -> str:
    """Those of Solo's options that change the rules: all but symmetry and difficulty."""
    return re.sub(r"d[tbiaeu]|md?\d|r\d|a", "", options.lower())


def solo_rule_name(rules: str) -> str:
    """The first of ``solo_rules`` in words."""
    return {"x": "diagonals", "j": "jigsaw regions", "k": "killer cages"}.get(
        rules[0], quoted(rules)
    )


def read_grid(description: str, count: int) -> list[int | None]:
    """``count`` cells, None for a blank. Letters are runs of blanks, and ``_`` parts numbers."""
    cells: list[int | None] = []
    for token in _TOKEN.finditer(description):
        number, run, other = token.groups()
        if other:
            raise InvalidPuzzle(f"{other!r} cannot be in the grid of a game id")
        if number:
            cells.append(int(number))
        elif run:
            cells += [None] * (int(run, 36) - 9)
        if len(cells) > count:
            raise InvalidPuzzle(f"the game id has more than the {count} cells of its grid")
    if len(cells) < count:
        raise InvalidPuzzle(f"the game id is cut short: it has {len(cells)} of {count} cells")
    return cells


def write_grid(cells: Iterable[int | None]) -> str:
    """The inverse of ``read_grid``."""
    parts = []
    for blank, run in groupby(cells, lambda cell: cell is None):
        if blank:
            full, rest = divmod(len(list(run)), 26)
            parts.append("z" * full + (chr(ord("a") + rest - 1) if rest else ""))
        else:
            parts.append("_".join(map(str, run)))
    return "".join(parts)

"""The game ids of Keen, one of Simon Tatham's puzzles: the walls, a comma, and the clues.

The walls are read along each row and then down each column, with one more at the end. A letter
stands for some open sides and then a wall, from ``_`` for none; ``y`` has no wall. A number repeats
a letter.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from string import ascii_lowercase

from seedcore import InvalidPuzzle, Unsupported, graphs
from seedcore.errors import quoted
from seedcore.grid.cells import name
from seedcore.notations import tatham
from seedpuzzles.calcudoku.cages import FORM, MOST_DIGITS, Cage, joined, owners, pack, pieces

_RUNS = f"_{ascii_lowercase}"
_UNWALLED = _RUNS.index("y")
_SIGNS = {"a": "+", "s": "-", "m": "*", "d": "/"}
_LETTERS = {sign: letter for letter, sign in _SIGNS.items()} | {"=": "a"}
_TOO_LARGE = 2**29
"""Keen keeps a clue's sign in the bits above its number."""


def find(text: str) -> bytes | None:
    """The puzzle of the game id in a line, if there is one."""
    if re.fullmatch(r"[3-9]#\w+", tatham.id_text(text, "Keen").strip()):
        tatham.refuse_seed("#", "Keen")
    game_id = tatham.find(text, "Keen", commas=True)
    if game_id is None or (game_id.options[:1] not in ("", "d", "m")):
        return None
    size, (walls, comma, clues) = game_id.columns, game_id.description.partition(",")
    if game_id.rows != size or not re.fullmatch("(?:d[a-z])?m?", game_id.options):
        raise InvalidPuzzle("the game id is not one of Keen's, which start as 6: or 6dn: does")
    FORM.head(size, size)
    if not comma:
        raise InvalidPuzzle("the game id has no comma between its walls and its clues")
    groups = joined(size, _read_walls(walls, size))
    clue = rf"([asmd])([0-9]{{1,{MOST_DIGITS}}})"
    if stray := re.sub(clue, "", clues):
        raise InvalidPuzzle(f"{quoted(stray)} cannot be among the clues of a game id")
    if len(found := re.findall(clue, clues)) != len(groups):
        raise InvalidPuzzle(f"the game id has {len(groups)} cages, but {len(found)} clues")
    cages = zip(found, groups, strict=True)
    return pack(size, (Cage(_SIGNS[sign], int(number), cells) for (sign, number), cells in cages))


def _read_walls(text: str, size: int) -> list[tuple[int, int]]:
    """The sides that are open."""
    token, sides, walls = r"([_a-z])([1-9][0-9]{0,2})?", graphs.sides(size, size), list[bool]()
    if stray := re.sub(token, "", text):
        raise InvalidPuzzle(f"{quoted(stray[0])} cannot be among the walls of a game id")
    for letter, times in re.findall(token, text):
        run = _RUNS.index(letter)
        walls += ([False] * run + [True] * (run != _UNWALLED)) * int(times or 1)
        if len(walls) > len(sides) + 1:
            raise InvalidPuzzle(f"the game id has more walls than a {size}x{size} grid")
    if len(walls) <= len(sides) or not walls[-1]:
        raise InvalidPuzzle("the walls of the game id are cut short")
    return [side for side, is_wall in zip(sides, walls, strict=False) if not is_wall]


def obstacle(size: int, cages: Sequence[Cage]) -> str | None:
    """Why a puzzle has no game id, if it has none."""
    if lacking := set(range(size**2)).difference(*(cage.cells for cage in cages)):
        return f"{name(min(lacking), size)} is in no cage"
    for cage, first in pieces(size, cages):
        where = f"the cage at {name(cage.cells[0], size)}"
        if cage.sign == "?":
            return f"{where} has a hidden sign"
        if first != cage.cells[0]:
            return f"{where} is in pieces"
        if cage.number >= _TOO_LARGE:
            return f"{where} has a number over {_TOO_LARGE - 1:,}"
    return None


def write(size: int, cages: Sequence[Cage]) -> str:
    """The game id."""
    if cause := obstacle(size, cages):
        raise Unsupported(f"Keen cannot hold this puzzle: {cause}")
    heads = owners(size, cages)
    sides = "".join(" " if heads[a] == heads[b] else "|" for a, b in graphs.sides(size, size))
    runs = (divmod(len(run), _UNWALLED) for run in sides.split("|"))
    letters = "".join("y" * whole + _RUNS[rest] for whole, rest in runs)
    repeats = ((letter, len(list(run))) for letter, run in groupby(letters))
    walls = "".join(
        f"{letter}{times}" if times > 2 else letter * times for letter, times in repeats
    )
    return f"{size}:{walls},{''.join(f'{_LETTERS[cage.sign]}{cage.number}' for cage in cages)}"

"""A clue as people type it: ``12+``, ``+12``, ``12 x`` or a bare number."""

import re
from collections.abc import Sequence

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedpuzzles.calcudoku.cages import MOST_DIGITS, SIGNS, SPELLINGS, Cage

_SIGN = f"[{re.escape(SIGNS + ''.join(SPELLINGS))}]"
_CLUE = re.compile(
    rf"(?P<before>{_SIGN}?)[\s,;\"]*+(?P<number>[0-9]{{1,{MOST_DIGITS}}})(?:\.0+)?"
    rf"[\s,;\"]*+(?P<after>{_SIGN}?)"
)


def is_clue(text: str) -> bool:
    """Whether text is a number with one sign at most."""
    match = _CLUE.fullmatch(text)
    return match is not None and not (match["before"] and match["after"])


def read(text: str, cells: Sequence[int], where: str) -> Cage:
    """The cage of some cells. A bare number has a hidden sign."""
    match = _CLUE.fullmatch(text)
    if not (match and is_clue(text)):
        raise InvalidPuzzle(f"{where} has {quoted(text)}, not a clue such as 12+")
    sign = match["before"] or match["after"] or "?"
    return Cage(SPELLINGS.get(sign, sign), int(match["number"]), tuple(cells))


def write(cage: Cage) -> str:
    """The clue in ASCII."""
    return f"{cage.number}{cage.sign.strip('=')}"

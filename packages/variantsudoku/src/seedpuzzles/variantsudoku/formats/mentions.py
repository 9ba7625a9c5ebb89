"""Rules that are only stated in words, such as a title's, and so could be lost."""

import re
from collections.abc import Mapping

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedpuzzles.variantsudoku.field import lacking
from seedpuzzles.variantsudoku.parts import Parts

LACKING = re.compile(
    r"\b(?:(?:non|anti).?consecutive|anti.?(?:queen|taxicab)|negative(?: constraints?)?"
    r"|strict.?(?:kropki|xv)|sandwich|little.?killer|palindromes?|entrop(?:y|ic)"
    r"|all (?:\w+ ){0,3}(?:dots|x'?s|v'?s|xv'?s?) (?:\w+ ){0,3}(?:given|shown|marked))\b",
    re.IGNORECASE,
)
"""The commonest rules that there is no constraint for."""

_UNDRAWN = {
    "anti-knight": r"anti.?knight|knight.?s?.? move",
    "anti-king": r"anti.?king|king.?s?.? move",
    "diagonal": r"diagonals? sudoku|sudoku.?x|x.sudoku|(?:main|both|marked) diagonals?",
    "house": r"windoku|hyper.?sudoku|disjoint (?:groups|sets)",
}
"""By trait, the words for a rule that a grid of digits does not show."""
_RULE_KEY = re.compile(
    r"anti|diagonal|windoku|disjoint|thermo|arrow|whisper|renban|kropki|killer|cage"
)
_DENIED = re.compile(r"\b(?:no|not|without)\b[\w ]{0,20}$", re.IGNORECASE)


def refuse_lost_rules(words: str, parts: Parts, remedy: str) -> None:
    """Refuses a puzzle if the words that come with it name a rule that it does not have."""
    for found in LACKING.finditer(words):
        if not _DENIED.search(words[max(0, found.start() - 30) : found.start()]):
            raise InvalidPuzzle(f"{lacking(found[0])}; {remedy}")._known()
    for trait, pattern in _UNDRAWN.items():
        named = re.search(rf"\b(?:{pattern})\b", words, re.IGNORECASE)
        if named and not any(trait in constraint.traits() for constraint in parts.constraints):
            cause = f"the text says {quoted(named[0])}, but the puzzle has no such constraint"
            raise InvalidPuzzle(f"{cause}; add it, or {remedy}")._known()


def refuse_rule_keys(board: Mapping[str, object]) -> None:
    """Refuses a board that has a key such as ``nonconsecutive``, which would be passed over."""
    for key, value in board.items():
        is_set = bool(value) if isinstance(value, str | list | Mapping) else value is True
        if is_set and (LACKING.search(key.replace("_", " ")) or _RULE_KEY.match(key)):
            cause = f"a board has no {quoted(key)}: every rule must be one of its 'constraints'"
            raise InvalidPuzzle(cause)._known()

"""The English words that word games keep out of their puzzles. The lists are model-labelled."""

import pkgutil
import unicodedata
from functools import cache

__all__ = ["crude_words", "is_crude", "unfit_words"]


def _read(name: str) -> frozenset[str]:
    lines = (pkgutil.get_data("seedcore", name) or b"").decode("ascii").upper().splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


@cache
def crude_words() -> frozenset[str]:
    """Swearing, sexual words and slurs, in capitals."""
    return _read("crude.txt")


@cache
def unfit_words() -> frozenset[str]:
    """The crude words, and the others that a school would refuse to see in a grid of letters."""
    return crude_words() | _read("unfit.txt")


def is_crude(word: str) -> bool:
    """Whether a whole word is one of ``crude_words``, in any case and with any accents.

    >>> is_crude("Crap"), is_crude("scrap")
    (True, False)
    """
    letters = unicodedata.normalize("NFKD", word.strip()).upper()
    return "".join(c for c in letters if not unicodedata.combining(c)) in crude_words()

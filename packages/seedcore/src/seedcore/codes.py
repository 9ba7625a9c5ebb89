"""Short codes that people can read aloud and type."""

import hmac
import os
import re
from datetime import date

from seedcore.arguments import whole_number
from seedcore.errors import InvalidSeed, quoted

__all__ = ["ALPHABET", "derive", "new_code", "to_code"]

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""The 32 characters of a code. It has no 0, O, 1 or I, which people mistake for one another."""

USUAL_LENGTH = 5
MAX_LENGTH = 26

_PREFIX = re.compile(r"\A\s*(?:(?:puzzle\s*)?#|puzzle\s+(?=\S))", re.IGNORECASE | re.ASCII)
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")
_STANDARD = re.compile(f"[{ALPHABET}]{{1,{MAX_LENGTH}}}")
_PAIRS = [first + second for first in ALPHABET for second in ALPHABET]


def _spell(number: int) -> str:
    """The low 130 bits of a number as 26 characters."""
    return "".join([_PAIRS[number >> shift & 1023] for shift in range(120, -1, -10)])


def new_code(length: int = USUAL_LENGTH) -> str:
    """A fresh code from the operating system's randomness."""
    length = whole_number("length", length, 1, MAX_LENGTH, InvalidSeed)
    return _spell(int.from_bytes(os.urandom(17)))[:length]


def to_code(seed: str | int) -> str:
    """The code that a seed stands for. A number is written in base 32, padded to five characters.

    >>> to_code("Puzzle #a7k-3q")
    'A7K3Q'
    >>> to_code(42)
    '2223C'
    """
    # The two usual kinds of seed come first, as every call of a generator passes here.
    if type(seed) is int and 0 <= seed < 32**5:
        return f"{ALPHABET[seed >> 20]}{_PAIRS[seed >> 10 & 1023]}{_PAIRS[seed & 1023]}"
    if type(seed) is str and _STANDARD.fullmatch(seed):
        return seed
    if isinstance(seed, date):
        raise InvalidSeed(f"{seed} is a day, not a code: ask for the daily")
    if not isinstance(seed, str):
        number = whole_number("a seed that is no code", seed, 0, 32**MAX_LENGTH - 1, InvalidSeed)
        return _spell(number).lstrip(ALPHABET[0]).rjust(USUAL_LENGTH, ALPHABET[0])
    if re.fullmatch(r"\d{4}-[01]\d-[0-3]\d", seed.strip()):
        raise InvalidSeed(f"{seed.strip()} is a day, not a code: ask for the daily")
    code = _SEPARATORS.sub("", _PREFIX.sub("", seed))
    if not 1 <= len(code) <= MAX_LENGTH:
        raise InvalidSeed(
            f"a code has 1 to {MAX_LENGTH} characters; {quoted(seed)} has {len(code)}"
        )
    for character in code:
        if not character.isascii() or character.upper() not in ALPHABET:
            raise InvalidSeed(
                f"{character!r} cannot be in the code {quoted(seed)}: "
                "codes use 2 to 9 and A to Z without O and I"
            )
    return code.upper()


def derive(key: str, *labels: str | int | date) -> str:
    """A 26-character code that only holders of ``key`` can compute from the labels.

    It is the first 130 bits of HMAC-SHA-256. Each label is written as text and preceded by its
    length in bytes (four bytes, big-endian), so ``("ab", "c")`` differs from ``("a", "bc")``,
    while ``7`` equals ``"7"``. Text is UTF-8.

    >>> derive("A7K3Q", 0) == derive("A7K3Q", "0") != derive("A7K3Q", 1)
    True
    """
    if not isinstance(key, str):
        raise InvalidSeed(f"a key is text, not {type(key).__name__}")
    message = b""
    try:
        for label in labels:
            if type(label) is not int and not isinstance(label, str | date):
                label = whole_number("a label that is no text or day", label, error=InvalidSeed)
            data = str(label).encode()
            message += len(data).to_bytes(4) + data
        digest = hmac.digest(key.encode(), message, "sha256")
    except UnicodeEncodeError:
        raise InvalidSeed("a key or label holds a lone surrogate, which is not text") from None
    return _spell(int.from_bytes(digest) >> 126)

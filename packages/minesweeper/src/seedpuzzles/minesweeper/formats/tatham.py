"""Game ids of Simon Tatham's Mines: ``WxH:x,y,m`` and a masked bitmap in hex."""

import hashlib
import re

from seedcore.documents import integer
from seedcore.errors import InvalidPuzzle
from seedcore.notations.tatham import id_text, refuse_seed
from seedpuzzles.minesweeper._engine import MAX_SIDE
from seedpuzzles.minesweeper.puzzle import Puzzle

_START = re.compile(r"\s*\d{1,6}x\d{1,6}\w*[:#]", re.IGNORECASE | re.ASCII)
_ID = re.compile(
    r"(\d{1,6})x(\d{1,6})\w*:(?:(\d{1,4}),(\d{1,4}),)?([mu]?)([0-9a-f]+)", re.IGNORECASE | re.ASCII
)


def _masked(target: bytes, key: bytes) -> bytes:
    """``target`` XOR the SHA-1 digests of the key followed by 0, 1, 2 and so on."""
    counters = range(len(target) // 20 + 1)
    digests = (hashlib.sha1(b"%s%d" % (key, n), usedforsecurity=False).digest() for n in counters)
    return bytes(a ^ b for a, b in zip(target, b"".join(digests), strict=False))


def has_id(text: str) -> bool:
    """Whether a line is a game id or holds a permalink, even one without a layout."""
    return _START.match(id_text(text, "Mines")) is not None


def read(text: str) -> Puzzle:
    """The layout and the first click of an id."""
    game_id = id_text(text, "Mines").strip()
    if head := _START.match(game_id):
        refuse_seed(head[0][-1], "Mines")
    match = _ID.fullmatch(game_id)
    if match is None:
        raise InvalidPuzzle(
            "a Mines id needs its layout, as in 9x9:4,2,m8f59...: copy it after the first click"
        )
    width = integer("the width", match[1], 1, MAX_SIDE)
    height = integer("the height", match[2], 1, MAX_SIDE)
    area, digits = width * height, match[6]
    if len(digits) != (area + 3) // 4:
        raise InvalidPuzzle(f"the id has {len(digits)} hex digits, not {(area + 3) // 4}")
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if match[5].lower() == "m":
        # Each half was masked with the other, the first half first.
        first, second = data[: len(data) // 2], data[len(data) // 2 :]
        padding = -area % 8
        second = (int.from_bytes(_masked(second, first)) >> padding << padding).to_bytes(
            len(second)
        )
        data = _masked(first, second) + second
    bits = "".join(f"{byte:08b}" for byte in data)[:area]
    layout = bits.translate(str.maketrans("01", ".*")).encode()
    start = (int(match[4]), int(match[3])) if match[3] else None
    return Puzzle(width, height, layout.count(b"*"), layout=layout, start=start)

"""MBF: width, height, the mine total in two bytes (high first), then x and y for each mine."""

import json
import os
import re
from typing import IO, Any

from seedcore.errors import InvalidPuzzle
from seedpuzzles.minesweeper._engine import MAX_SIDE
from seedpuzzles.minesweeper.cells import name
from seedpuzzles.minesweeper.puzzle import Puzzle

HEX = re.compile(r"\s*+(?:[0-9a-f]{2}\s++){3,}[0-9a-f]{2}\s*", re.IGNORECASE | re.ASCII)
"""The same bytes, as some programs put them on the clipboard."""

_LONGEST = 4 + 2 * MAX_SIDE**2


def is_mbf(data: bytes) -> bool:
    """Whether bytes that start a file are MBF. No UTF-8 text has a low third byte."""
    if len(data) < 4 or json.detect_encoding(data) != "utf-8":
        return False
    mines = int.from_bytes(data[2:4])
    whole = len(data) == 4 + 2 * mines and mines < data[0] * data[1]
    return data[2] < ord("\t") or (whole and max(data[4::2]) < data[0] and min(data[4:]) < 9)


def sniff(file: IO[Any]) -> bytes | None:
    """The contents of an MBF file. Any other file is left where it was."""
    if hasattr(file, "peek"):
        head = file.peek(4)[:4]
    elif hasattr(file, "seekable") and file.seekable() and isinstance(file.read(0), bytes):
        head = file.read(4)
        file.seek(-len(head), os.SEEK_CUR)
    else:
        return None
    if is_mbf(head):
        return bytes(file.read(_LONGEST + 1))
    if not file.seekable():
        return None
    # With 2,304 mines or more, the first bytes could be text, and only the whole file tells.
    data: bytes = file.read(_LONGEST + 1)
    if is_mbf(data):
        return data
    file.seek(-len(data), os.SEEK_CUR)
    return None


def read(data: bytes) -> Puzzle:
    """The board of an MBF file."""
    width, height, mines = data[0], data[1], int.from_bytes(data[2:4])
    if max(width, height) > MAX_SIDE:
        raise InvalidPuzzle(f"the MBF board is {width}x{height}; a side is at most {MAX_SIDE}")
    if len(data) != 4 + 2 * mines:
        raise InvalidPuzzle(f"MBF with {mines} mines has {4 + 2 * mines} bytes, not {len(data)}")
    layout = bytearray(b"." * (width * height))
    for number, (col, row) in enumerate(zip(data[4::2], data[5::2], strict=True), 1):
        if col >= width or row >= height:
            raise InvalidPuzzle(f"mine {number} is at {name((row, col))}, outside the board")
        if layout[row * width + col] == ord("*"):
            raise InvalidPuzzle(f"mine {number} is the second at {name((row, col))}")
        layout[row * width + col] = ord("*")
    return Puzzle(width, height, mines, layout=bytes(layout))


def write(layout: bytes, width: int) -> bytes:
    """The MBF file of a layout."""
    mines = [divmod(index, width) for index, byte in enumerate(layout) if byte == ord("*")]
    head = bytes([width, len(layout) // width]) + len(mines).to_bytes(2)
    return head + bytes(number for row, col in mines for number in (col, row))

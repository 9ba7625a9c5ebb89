"""Formats with a clue a line: ``.non`` has keywords; ``.nin``, ``.mk`` and ``.cwd`` only a size."""

import re

from seedcore import InvalidPuzzle, documents
from seedcore.errors import quoted
from seedcore.grid.fields.lines import read_runs
from seedpuzzles.nonogram.clues import LARGEST, Clues, check_size, pack
from seedpuzzles.nonogram.formats import data
from seedpuzzles.nonogram.formats.cursor import Cursor

# Other lines that start with a letter, such as the title and the goal, are passed over.
_KEYWORD = re.compile(r"(width|height|rows|columns)(?:[\s:=,;]+([^a-z]*))?", re.I | re.ASCII)
_HEADER = re.compile(r'(?:catalogue|title|by|author|copyright|licen[cs]e)\b.*|\w+\s+".*"', re.I)
_BETWEEN_PUZZLES = re.compile(r"(?:={3,}|-{3,})[\s,;]*")
_NEEDED = {"rows", "columns"}
_SIZE = re.compile(r"(\d{1,9})(?:[\s,;x]+(\d{1,9}))?[\s,;]*", re.ASCII)


def starts_non(text: str) -> bool:
    """Whether a line gives a side of a ``.non`` puzzle, or starts a section of clues."""
    return _KEYWORD.fullmatch(text) is not None


def is_header(text: str) -> bool:
    """Whether a line may describe a ``.non`` puzzle, in words that can look like anything."""
    return _HEADER.fullmatch(text) is not None


def _is_clue(text: str) -> bool:
    """Whether a line may be a clue. A blank one may."""
    return not (text[:1].isalpha() or _BETWEEN_PUZZLES.fullmatch(text))


def _fit(lines: list[str], count: int | None, kind: str) -> list[list[int]]:
    """A section's clues. Blank lines are blank clues only if the count needs them."""
    written = [line for line in lines if line.strip(",;")]
    while lines and not lines[-1].strip(",;") and len(lines) != count:
        lines = lines[:-1]
    if len(written) == count:
        lines = written
    if count not in (None, len(lines)):
        raise InvalidPuzzle(
            f"the size gives {count} {kind}s, and {len(lines)} have clues; write 0 for a blank one"
        )
    return data.read_clues(lines, kind)


def read_non(cursor: Cursor) -> bytes:
    """One puzzle, which ends at a bundle's ``====``, or where a keyword of it comes again."""
    values: dict[str, str] = {}
    sections: dict[str, list[str]] = {}
    while cursor.skip_blanks():
        keyword = _KEYWORD.fullmatch(cursor.text)
        key = keyword[1].lower() if keyword else ""
        if key in values or (sections and _BETWEEN_PUZZLES.fullmatch(cursor.text)):
            break
        if not keyword and not cursor.text[0].isalpha() and sections.keys() == _NEEDED:
            break
        cursor.take()
        if keyword:
            values[key] = (keyword[2] or "").strip("\"',; ")
        if key in _NEEDED:
            sections[key] = cursor.take_while(_is_clue)
    if missing := sorted(_NEEDED - sections.keys()):
        raise InvalidPuzzle(f"the .non puzzle has no {missing[0]!r} section")

    def side(key: str, section: str) -> int | None:
        text = values.get(key) or values[section]
        return documents.integer(key, text, 1, LARGEST) if text else None

    rows = _fit(sections["rows"], side("height", "rows"), "row")
    return pack(rows, _fit(sections["columns"], side("width", "columns"), "column"))


def write_non(clues: Clues) -> str:
    """The text of a ``.non`` file."""
    data.refuse_givens(clues, "a .non file")
    parts = [f"width {len(clues.columns)}", f"height {len(clues.rows)}"]
    for section, lines in (("rows", clues.rows), ("columns", clues.columns)):
        parts += ["", section, *(",".join(map(str, clue or (0,))) for clue in lines)]
    return "\n".join(parts) + "\n"


def starts_sized(text: str) -> bool:
    """Whether a line may be the size of a ``.nin``, ``.mk`` or ``.cwd`` puzzle."""
    return _SIZE.fullmatch(text) is not None


def read_sized(cursor: Cursor) -> bytes:
    """One puzzle: two sides, the row clues, then the column clues.

    On two lines the height comes first (``.cwd``). On one, it is the width in ``.nin`` and the
    height in ``.mk``. At most one of those gives rows and columns the same total, but for blank
    lines, so no file name is needed.
    """
    sides = read_runs(cursor.take().replace("x", " "), "the size")
    either_order = len(sides) == 2
    if not either_order and cursor.skip_blanks() and starts_sized(cursor.text):
        sides += read_runs(cursor.take().replace("x", " "), "the size")
    count = sum(sides)
    lines: list[str] = []
    while len(lines) < min(count, 2 * LARGEST) and cursor.skip_blanks() and _is_clue(cursor.text):
        lines.append(cursor.take())
    if len(sides) != 2:
        raise InvalidPuzzle(f"a size is two numbers, not {quoted(sides)}")
    check_size(*sides)
    if len(lines) < count:
        raise InvalidPuzzle(
            f"the size needs {count} clues, and there are {len(lines)}; write 0 for a blank line"
        )

    def split(height: int) -> tuple[list[list[int]], list[list[int]]]:
        return data.read_clues(lines[:height], "row"), data.read_clues(lines[height:], "column")

    def imbalance(height: int) -> int:
        rows, columns = split(height)
        return abs(sum(map(sum, rows)) - sum(map(sum, columns)))

    heights = sorted(set(sides) if either_order else sides[:1], key=imbalance)
    if len(heights) == 2 and imbalance(heights[1]) == 0:
        raise InvalidPuzzle(
            "the clues fit with either number as the height: "
            "put the height and then the width on two lines"
        )
    return pack(*split(heights[0]))

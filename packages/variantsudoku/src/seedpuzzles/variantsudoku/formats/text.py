"""Our text: a grid, with any jigsaw's letters beside it, and a line for each constraint below."""

import re
from string import ascii_uppercase

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import to_rows
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.field import lacking
from seedpuzzles.variantsudoku.formats import mentions, spelling
from seedpuzzles.variantsudoku.kinds import KINDS, Constraint, Distinct
from seedpuzzles.variantsudoku.parts import Parts


def _squeezed(words: str) -> str:
    return re.sub(r"[\W_]", "", words.lower())


_NAMES = {_squeezed(name): kind for kind in KINDS for name in (kind.type, *kind.aliases)}
_ALONE = ("antiknight", "antiking", "diagonals", "diagonal", "windoku", "disjointgroups")
"""The lines that need no cells."""
_CELL = re.compile(r"r\d+c\d+", re.IGNORECASE)
_HEAD = re.compile(r"[\W_]*+([^\W\d][^\d]*+)(\d{0,9})[\W_]*+")
_BETWEEN = re.compile(r'[-\s,;:">~|\u2192]*')


def is_statement(line: str) -> bool:
    """Whether a line is meant as a constraint, be it one that there is not."""
    name = _squeezed(line)
    is_known = name in _ALONE or name in _NAMES
    return bool(
        is_known or _CELL.search(line) or mentions.LACKING.fullmatch(line.strip(' \t,;":.'))
    )


def read_statement(line: str, parts: Parts) -> None:
    """Adds a line such as ``thermo: r1c1 r1c2``, ``cage 12: r1c1 r2c1`` or ``anti-knight``."""
    head, *gaps = _CELL.split(line)
    if not (found := _HEAD.fullmatch(head)):
        raise InvalidPuzzle(f"{quoted(line.strip())} does not start with a constraint's name")
    name, total, cells = _squeezed(found[1]), found[2], list(map(parts.cell, _CELL.findall(line)))
    if name in ("diagonal", "diagonals") and not cells:
        if "/" not in head:
            parts.add(Distinct, geometry.falling(parts.size))
        if "\\" not in head:
            parts.add(Distinct, geometry.rising(parts.size))
    elif name == "windoku" and not cells:
        spelling.add_windows(parts)
    elif name == "disjointgroups" and not cells:
        spelling.add_disjoint_groups(parts)
    elif not (kind := _NAMES.get(name)):
        raise lacking(found[1].strip(' \t,;":.='))
    elif stray := next((gap for gap in gaps if not _BETWEEN.fullmatch(gap.rstrip("."))), None):
        raise InvalidPuzzle(f"{quoted(stray.strip())} stands among the cells of a {kind.type}")
    elif kind.has_sum != bool(total):
        fault = (
            "needs its sum before its cells" if kind.has_sum else f"cannot have the number {total}"
        )
        raise InvalidPuzzle(f"a line of the kind {kind.type!r} {fault}")
    else:
        parts.add(kind, cells, int(total or 0))


def statement(constraint: Constraint) -> str:
    """A constraint's line."""
    head = f"{constraint.type} {constraint.sum}" if constraint.has_sum else constraint.type
    return (
        f"{head}: {geometry.names(constraint.cells, constraint.size)}" if constraint.cells else head
    )


def region_rows(parts: Parts) -> list[str]:
    """The rows, with the letter of each cell's region."""
    letters, size = [ascii_uppercase[region] for region in parts.regions], parts.size
    return [" ".join(letters[start : start + size]) for start in range(0, size**2, size)]


def _boxed(rows: list[str]) -> list[str]:
    (height, width), size, lines = geometry.box_of(len(rows)), len(rows), []
    for number, row in enumerate(rows):
        line = " | ".join(" ".join(row[start : start + width]) for start in range(0, size, width))
        if number and not number % height:
            lines.append("".join("+" if sign == "|" else "-" for sign in line))
        lines.append(line)
    return lines


def write(parts: Parts, cells: bytes) -> str:
    """The puzzle with these cells."""
    rows = to_rows(cells, parts.size)
    if geometry.has_boxes(parts.regions):
        lines = _boxed(rows)
    else:
        pairs = zip(rows, region_rows(parts), strict=True)
        lines = [f"{' '.join(row)}    {letters}" for row, letters in pairs]
    return "\n".join([*lines, *map(statement, parts.constraints)])

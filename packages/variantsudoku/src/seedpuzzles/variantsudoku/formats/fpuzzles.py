"""The JSON of f-puzzles, which SudokuPad opens too.

Whispers and renbans are an extension of it that solvers read. Players' sites show only a drawn
``line``, so each is written both ways.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from seedcore import InvalidPuzzle, documents
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.grid.cells import as_list, name
from seedcore.grid.fields.groups import renumbered
from seedpuzzles.variantsudoku import geometry, kinds
from seedpuzzles.variantsudoku.field import lacking
from seedpuzzles.variantsudoku.formats import mentions, spelling
from seedpuzzles.variantsudoku.kinds import Constraint, whisper
from seedpuzzles.variantsudoku.parts import Parts

_DIAGONALS = {"diagonal-": geometry.falling, "diagonal+": geometry.rising}
_FLAGS: dict[str, type[Constraint]] = {"antiknight": kinds.AntiKnight, "antiking": kinds.AntiKing}
_LISTS: dict[type[Constraint], str] = {
    kinds.Distinct: "extraregion",
    kinds.Cage: "killercage",
    kinds.Thermo: "thermometer",
    kinds.Arrow: "arrow",
    kinds.Whisper: "whispers",
    kinds.Renban: "renban",
    kinds.WhiteDot: "difference",
    kinds.BlackDot: "ratio",
    kinds.X: "xv",
    kinds.V: "xv",
    kinds.Odd: "odd",
    kinds.Even: "even",
}
_KINDS = {key: kind for kind, key in _LISTS.items()} | {"germanwhispers": kinds.Whisper}
_DRAWN = {kinds.Whisper: ("Whispers", "#67F067", 0.3), kinds.Renban: ("Renban", "#F067F0", 0.4)}
_DRAWINGS = ("line", "circle", "rectangle", "text", "cage")
_NO_RULE = (
    *("size", "grid", "title", "author", "ruleset", "solution", "metadata", "id"),
    *("highlightconflicts", "disabledlogic", "truecandidatesoptions"),
)
_NOTE = re.compile(r"[^: ]+:\s")
"""SudokuPad keeps notes such as ``solution: 123...`` in cages."""


def is_document(value: object) -> bool:
    """Whether JSON data is of f-puzzles: it has a grid whose cells are objects."""
    grid = value.get("grid") if isinstance(value, Mapping) else None
    row = grid[0] if isinstance(grid, list) and grid else None
    return isinstance(row, list) and any(isinstance(cell, Mapping) for cell in row[:1])


def read(document: object) -> Parts:
    """The puzzle, without any entries and notes that a player has made in it."""
    data = documents.fields(document, "the f-puzzles data", "grid")
    parts, colours = _read_grid(data)
    for key, value in data.items():
        if key in _NO_RULE or key in _DRAWINGS or value in (None, False, [], ""):
            continue
        if key in _DIAGONALS:
            parts.add(kinds.Distinct, _DIAGONALS[key](parts.size))
        elif key in _FLAGS:
            parts.add(_FLAGS[key])
        elif key == "disjointgroups":
            spelling.add_disjoint_groups(parts)
        elif key in ("odd", "even"):
            cells = (parts.cell(item.get("cell")) for item in _objects(data, key))
            parts.add(_KINDS[key], list(dict.fromkeys(cells)))
        elif key in _KINDS:
            for item in _objects(data, key):
                _read_item(key, item, parts)
        else:
            raise lacking(f"negative {as_list(value, key)[0]}" if key == "negative" else key)
    _refuse_drawings(data, parts, colours)
    if isinstance(words := data.get("ruleset"), str):
        mentions.refuse_lost_rules(words, parts, "take it out of the 'ruleset' if it is no rule")
    return parts


def _objects(data: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    items = as_list(data.get(key) or [], repr(key))
    return [documents.fields(item, f"each of {key!r}") for item in items]


def _read_grid(data: Mapping[str, Any]) -> tuple[Parts, list[int]]:
    """The givens and regions, and the cells that the setter has coloured."""
    rows = [as_list(row, "a row of 'grid'") for row in as_list(data["grid"], "'grid'")]
    size = documents.integer("'size'", data.get("size", len(rows)))
    parts = Parts.blank(size)
    if len(rows) != size or any(len(row) != size for row in rows):
        raise InvalidPuzzle(f"'grid' does not have {size} rows of {size} cells")
    regions, limited, colours = list(parts.regions), [], []
    for cell, item in enumerate(item for row in rows for item in row):
        own = documents.fields(item, place := name(cell, size))
        if own.get("given"):
            parts.give(cell, documents.integer(f"the given in {place}", own.get("value")))
        if "region" in own:
            if own["region"] is None:
                raise InvalidPuzzle(f"{place} is in no region, and every cell must be in one")
            regions[cell] = documents.integer(f"the region of {place}", own["region"], 0, 99)
        if marks := own.get("givenpencilmarks"):
            what = f"the given candidates of {place}"
            limited.append((cell, [documents.integer(what, d) for d in as_list(marks, what)]))
        if own.get("c") not in (None, "", "#FFFFFF", "#ffffff") or own.get("carray"):
            colours.append(cell)
    parts.regions = renumbered(regions)
    spelling.add_candidates(parts, limited)
    return parts, colours


def _cells(value: object, key: str, parts: Parts) -> list[int]:
    return [parts.cell(cell) for cell in as_list(value, f"the cells of {key!r}")]


def _lines(item: Mapping[str, Any], key: str, parts: Parts) -> list[list[int]]:
    return [
        _cells(line, key, parts) for line in as_list(item.get("lines"), f"the lines of {key!r}")
    ]


def _read_item(key: str, item: Mapping[str, Any], parts: Parts) -> None:
    kind, value = _KINDS[key], "" if item.get("value") is None else str(item["value"]).strip()
    if kind in (kinds.Thermo, kinds.Whisper, kinds.Renban):
        for line in _lines(item, key, parts):
            if kind is kinds.Whisper:
                gap = documents.integer("a whisper's value", value or whisper.gap(parts.size))
                spelling.add_whisper(parts, line, gap)
            elif kind is kinds.Renban:
                spelling.add_renban(parts, line)
            else:
                parts.add(kind, line)
        return
    cells = _cells(item.get("cells"), key, parts)
    if kind is kinds.Arrow:
        if len(cells) != 1:
            raise lacking(f"arrow with a circle of {len(cells)} cells")
        for line in _lines(item, key, parts) or [[]]:
            if line[:1] != cells:
                raise InvalidPuzzle(
                    f"the arrow at {name(cells[0], parts.size)} does not start there"
                )
            parts.add(kind, line)
    elif kind is kinds.Cage:
        total = documents.integer("the value of a 'killercage'", value or 0)
        parts.add(kind if total else kinds.Distinct, cells, total)
    elif key == "xv" and value.lower() in ("x", "v"):
        parts.add(kinds.BY_TYPE[value.lower()], cells)
    elif key != "xv" and value in ("", {"difference": "1", "ratio": "2"}.get(key)):
        parts.add(kind, cells)
    else:
        raise lacking(f"{key} {value or 'without a value'}")


def _unexplained(data: Mapping[str, Any], parts: Parts) -> Iterator[str]:
    """The drawings that are not just the look of a constraint."""
    drawn = [set(one.cells) for one in parts.constraints if type(one) in _DRAWN]
    for key in _DRAWINGS:
        for item in _objects(data, key):
            if key == "cage" and _NOTE.match(str(item.get("value"))):
                continue
            lines = _lines(item, key, parts) if key == "line" else [[]]
            if not all(set(line) in drawn for line in lines):
                origin = item.get("fromconstraint")
                yield f"a drawn {key}" + (f" for {quoted(origin)}" if origin else "")


def _refuse_drawings(data: Mapping[str, Any], parts: Parts, colours: list[int]) -> None:
    housed = {
        cell for one in parts.constraints if type(one) is kinds.Distinct for cell in one.cells
    }
    coloured = (f"a colour in {name(cell, parts.size)}" for cell in colours if cell not in housed)
    for drawing in (*_unexplained(data, parts), *coloured):
        cause = f"the puzzle has {drawing}, which may stand for a rule that cannot be read"
        raise InvalidPuzzle(f"{cause}; remove it if it is only decoration")._known()


def _entries(one: Constraint) -> Iterator[tuple[str, dict[str, Any]]]:
    """The lists that a constraint goes into, each with its item."""
    key, cells = _LISTS[type(one)], geometry.names(one.cells, one.size).upper().split()
    if one.is_per_cell:
        yield from ((key, {"cell": cell}) for cell in cells)
    elif isinstance(one, kinds.Arrow):
        yield key, {"lines": [cells], "cells": cells[:1]}
    elif isinstance(one, kinds.Thermo):
        yield key, {"lines": [cells]}
    elif isinstance(one, kinds.Whisper | kinds.Renban):
        origin, colour, width = _DRAWN[type(one)]
        yield key, {"lines": [cells]}
        yield (
            "line",
            {"lines": [cells], "outlineC": colour, "width": width, "fromConstraint": origin},
        )
    elif isinstance(one, kinds.Cage | kinds.X | kinds.V):
        yield key, {"cells": cells, "value": str(one.sum or one.type.upper())}
    elif isinstance(one, kinds.Distinct) and one.shape == "group":
        yield "killercage", {"cells": cells}
    else:
        yield key, {"cells": cells}


def write(parts: Parts) -> dict[str, Any]:
    """The grid and the constraints."""
    size = parts.size
    cells: list[dict[str, Any]] = [
        {} if digit == EMPTY else {"value": digit, "given": True} for digit in parts.givens
    ]
    if not geometry.has_boxes(parts.regions):
        for cell, region in zip(cells, parts.regions, strict=True):
            cell["region"] = region
    grid = [cells[start : start + size] for start in range(0, size**2, size)]
    data: dict[str, Any] = {"size": size, "grid": grid}
    flags = {kind(size, ()): key for key, kind in _FLAGS.items()}
    flags |= {kinds.Distinct(size, cells(size)): key for key, cells in _DIAGONALS.items()}
    for one in parts.constraints:
        if flag := flags.get(type(one)(size, one.ordered(one.cells))):
            data[flag] = True
        else:
            for key, item in _entries(one):
                data.setdefault(key, []).append(item)
    return data

"""What a player sees, from a state, JSON data, text or rows."""

import os
import re
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from seedcore import batch, documents, reading
from seedcore.errors import IllegalMove, InvalidPuzzle
from seedcore.reading import bare_data
from seedpuzzles.minesweeper.formats import grids, text
from seedpuzzles.minesweeper.puzzle import State

_PLAIN = re.compile(r"[0-8?F]+")
_EXAMPLE = '{"rows": ["1??", "???"], "mines": 1}'
_MEANING = "a digit from 0 to 8, ? or H for a covered cell, or F for a flag"


class View(NamedTuple):
    """A view as the engine takes it."""

    seen: bytes
    width: int
    mines: int


def _plain(rows: object) -> str | None:
    """The cells of rows that need no cleaning. Most are such, and this is ten times as fast."""
    if type(rows) is list and set(map(type, rows)) == {str} and len(set(map(len, rows))) == 1:
        cells = "".join(rows)
        if _PLAIN.fullmatch(cells):
            return cells
    return None


def _text_fields(view: str | bytes | os.PathLike[str]) -> dict[str, Any]:
    source = view if isinstance(view, str | bytes) else reading.lines(view)
    lines = reading.whole(source, "the view")
    first = next((line for _, line in lines if line.strip() and not reading.is_comment(line)), "")
    if reading.starts_json(first) or reading.starts_literal(first):
        records = reading.json_values(lines, literals=True)
        values = [batch.value_of(record.value) for record in records]
        if len(values) > 1 and all(map(bare_data.is_row, values)):
            values = [values]
        found = [value if isinstance(value, dict) else {"rows": value} for value in values]
    else:
        blocks = islice(text.blocks(lines), 2)
        found = [batch.value_of(block.heading) | {"rows": block.rows} for block in blocks]
    if len(found) != 1:
        raise InvalidPuzzle(f"the text holds {'more than one' if found else 'no'} view")
    return found[0]


def fields_of(view: object) -> dict[str, Any]:
    """A view in any form as the fields of ``state.view()``, of which only ``rows`` is sure."""
    if type(view) is list:
        return {"rows": view}
    if isinstance(view, State):
        return view.view()
    if isinstance(view, str | bytes | os.PathLike):
        view = _text_fields(view)
    if not isinstance(view, Mapping):
        return {"rows": view}
    fields = documents.fields(view, "a view")
    if "rows" not in fields and (key := bare_data.holder(fields, "view")):
        fields["rows"] = fields[key]
    if fields.get("rows") is None:
        raise InvalidPuzzle(f"a view has no 'rows'. A view in JSON looks like this: {_EXAMPLE}")
    return fields


def read(fields: Mapping[str, Any], mines: object) -> View:
    """A view, with the total that is given or else that it states."""
    if fields.get("lost"):
        raise IllegalMove("the puzzle is already lost")
    rows = fields["rows"]
    if cells := _plain(rows):
        width = len(rows[0])
    else:
        cells, width = grids.join_rows(rows, "012345678?FH", _MEANING, minus_one="?")
        cells = cells.replace("H", "?")
    grids.check_size(fields, width, len(cells) // width)
    stated = fields.get("mines")
    if mines is None and stated is None:
        raise InvalidPuzzle(
            "the view has no mine total: give one, or a first line such as mines=10"
        )
    total = documents.integer("the mine total", stated if mines is None else mines, 0, 10**6)
    if stated is not None and documents.integer("the mine total", stated) != total:
        raise InvalidPuzzle(f"the view states {stated} mines, not {total}")
    return View(cells.encode(), width, total)

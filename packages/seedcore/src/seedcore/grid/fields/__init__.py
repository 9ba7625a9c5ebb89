"""The kinds of field that a board can have. ``seedcore::form::Kind`` in Rust describes each."""

from typing import Any, TypeAlias

from seedcore.grid.fields import groups, lines, neighbours, own, plain
from seedcore.grid.fields.own import OwnField
from seedcore.grid.fields.plain import Field, Shape

__all__ = ["Field", "OwnField", "RawField", "Shape", "field_of"]

RawField: TypeAlias = tuple[
    str, str, tuple[int, int], list[str], list[Any], tuple[bool, bool, bool]
]
"""Key, kind, range, words, parts, and whether it is optional, unwritten if blank, and last."""

_KINDS: dict[str, type[Field]] = {
    "flag": plain.Flag,
    "number": plain.Number,
    "word": plain.Word,
    "records": plain.Records,
    "refused": plain.Refused,
    "grid": lines.Grid,
    "symbols": lines.Symbols,
    "row clues": lines.RowClues,
    "column clues": lines.ColumnClues,
    "row runs": lines.RowRuns,
    "column runs": lines.ColumnRuns,
    "sums": lines.Sums,
    "regions": groups.Regions,
    "cages": groups.Cages,
    "pairs": neighbours.Pairs,
    "signs": neighbours.Signs,
}


def field_of(raw: RawField) -> Field:
    """A field from its engine's description."""
    key, kind, (least, most), words, parts, switches = raw
    field_type = _KINDS.get(kind) or own.KINDS[kind]
    return field_type(key, least, most, tuple(words), tuple(map(field_of, parts)), *switches)

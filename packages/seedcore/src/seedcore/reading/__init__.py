"""From a file to puzzles: bytes become numbered lines, and lines become records."""

from seedcore.reading.json_stream import json_values, starts_json
from seedcore.reading.line_kinds import PADDING, is_blank, is_note, is_rule
from seedcore.reading.literals import starts_literal
from seedcore.reading.rows import Row
from seedcore.reading.scanner import Scanner, only_grid, only_value
from seedcore.reading.text_lines import (
    MAX_ANSWER,
    MAX_RECORD,
    MAX_ROWS,
    SHEET_ERROR,
    Line,
    Record,
    Source,
    is_comment,
    lines,
    lines_of,
    too_many_rows,
    whole,
)
from seedcore.reading.xml_stream import Element, starts_xml, xml_elements

__all__ = [
    "MAX_ANSWER",
    "MAX_RECORD",
    "MAX_ROWS",
    "PADDING",
    "SHEET_ERROR",
    "Element",
    "Line",
    "Record",
    "Row",
    "Scanner",
    "Source",
    "is_blank",
    "is_comment",
    "is_note",
    "is_rule",
    "json_values",
    "lines",
    "lines_of",
    "only_grid",
    "only_value",
    "starts_json",
    "starts_literal",
    "starts_xml",
    "too_many_rows",
    "whole",
    "xml_elements",
]

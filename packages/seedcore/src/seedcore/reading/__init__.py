"""From a file to puzzles: bytes become numbered lines, and lines become records."""

from seedcore.reading.json_stream import json_values, starts_json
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
    "SHEET_ERROR",
    "Element",
    "Line",
    "Record",
    "Source",
    "is_comment",
    "json_values",
    "lines",
    "lines_of",
    "starts_json",
    "starts_xml",
    "too_many_rows",
    "whole",
    "xml_elements",
]

import io
import os

import pytest

from seedcore import InvalidPuzzle, reading
from seedcore.reading import Record


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
)
def test_encodings_and_line_endings(encoding, ending):
    file = io.BytesIO(f"caf\xe9{ending}{ending}1\xa02".encode(encoding))
    assert list(reading.lines(file)) == [(1, "caf\xe9"), (2, ""), (3, "1 2")]
    assert not file.closed


def test_a_spreadsheet_is_named_as_such():
    with pytest.raises(InvalidPuzzle, match="save it as CSV"):
        list(reading.lines_of(b"PK\x03\x04rest"))


@pytest.mark.parametrize(
    "head",
    [
        b"%PDF-1.7",
        b"\x89PNG\r\n\x1a\n",
        b"\x7fELF\2\1\1\0",
        b"\0\0\0\x18ftyp",
        b"\0\1\0\0\0\x0f\0\x80",
        b"II*\0\x08\0\0\0",
        b"\x93NUMPY\1\0",
        bytes(8),
    ],
)
def test_binary_files_are_refused_by_their_first_bytes(head):
    with pytest.raises(InvalidPuzzle, match="not text"):
        next(reading.lines_of(head + b"1 2 3\n"))


def test_a_pipe_gives_its_first_line_before_it_ends():
    out, into = os.pipe()
    with open(out, "rb") as source, open(into, "wb", buffering=0) as sink:
        sink.write("1 2 3 4\n5".encode("utf-16-le"))
        assert next(reading.lines(source)) == (1, "1 2 3 4")


def test_an_endless_line_is_refused():
    class Endless(io.RawIOBase):
        def readinto(self, buffer):
            buffer[:] = b"1" * len(buffer)
            return len(buffer)

    with pytest.raises(InvalidPuzzle, match="line 1 is longer than"):
        list(reading.lines(Endless()))


def values(text):
    records = reading.json_values(reading.lines_of(text))
    return [(line, "bad" if isinstance(v, InvalidPuzzle) else v) for line, v in records]


def test_json_lines_and_indented_documents():
    text = '{"a": "}"}\n\n# note\n{\n "b": [\n1]\n}\n[\n{"c": 1},\n{"d": 1}\n] {"e": 1}'
    expected = [(1, {"a": "}"}), (4, {"b": [1]}), (8, [{"c": 1}, {"d": 1}]), (8, {"e": 1})]
    assert values(text) == expected


@pytest.mark.parametrize(
    "broken", ['{"a": [1,', '{"a": "x', "junk", '{"a": 1, "a": 2}', "[" * 5000 + "]" * 5000]
)
def test_a_broken_record_costs_only_itself(broken):
    assert values(f'{{"x": 1}}\n{broken}\n{{"y": 2}}') == [(1, {"x": 1}), (2, "bad"), (3, {"y": 2})]


def test_xml_keeps_what_came_before_a_break():
    *elements, last = reading.xml_elements(reading.lines_of('<a>\n<B X="1">t</B>\n<c'))
    assert [tuple(element) for element in elements] == [(2, "b", {"x": "1"}, "t", ("a",))]
    assert isinstance(last, Record)
    assert "broken XML" in str(last.value)


def test_xml_entities_are_refused():
    text = '<!DOCTYPE a [<!ENTITY x "xx"><!ENTITY y "&x;&x;">]><a>&y;</a>'
    (record,) = reading.xml_elements(reading.lines_of(text))
    assert "entity 'x'" in str(record.value)

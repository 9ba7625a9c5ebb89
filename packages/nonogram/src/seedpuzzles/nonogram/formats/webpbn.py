"""webpbn's XML: ``puzzle`` elements with ``clues``, ``line`` and ``count`` inside."""

from collections.abc import Iterator

from seedcore import InvalidPuzzle, batch, documents, reading
from seedcore.errors import quoted
from seedcore.grid.fields.lines import COLOUR
from seedcore.reading import Element, Line, Record
from seedpuzzles.nonogram.clues import LARGEST, Clues, pack
from seedpuzzles.nonogram.formats import data

_MOST_ELEMENTS = 100_000


def scan(lines: Iterator[Line]) -> Iterator[Record]:
    """The puzzles of a set."""
    inside: list[Element] = []
    for element in reading.xml_elements(lines):
        if isinstance(element, Record):
            yield element
        elif element.name == "puzzle":
            yield Record(element.line, batch.attempt(_read_puzzle, [*inside, element]))
            inside = []
        elif "puzzle" in element.parents and element.name in ("clues", "line", "count"):
            if len(inside) == _MOST_ELEMENTS:
                raise InvalidPuzzle(
                    f"line {element.line}: a puzzle has at most {_MOST_ELEMENTS:,} lines and counts"
                )
            inside.append(element)


def _read_puzzle(elements: list[Element]) -> bytes:
    """From a puzzle's elements in closing order, its own last."""
    puzzle = elements[-1].attributes
    if (kind := puzzle.get("type", "grid")).lower() != "grid":
        raise InvalidPuzzle(f"the puzzle's type is {quoted(kind)}; only 'grid' is supported")
    default = puzzle.get("defaultcolor", "black")
    colours = {one.attributes.get("color", default) for one in elements if one.name == "count"}
    if len({colour.lower() for colour in colours}) > 1:
        raise InvalidPuzzle(COLOUR)
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    blocks: list[str] = []
    for element in elements:
        if element.name == "count":
            blocks.append(str(documents.integer("a count", element.text, 0, LARGEST)))
        elif element.name == "line":
            lines.append(" ".join(blocks))
            blocks = []
        elif element.name == "clues":
            sections[element.attributes.get("type", "").strip().lower()], lines = lines, []
    for section in ("rows", "columns"):
        if section not in sections:
            raise InvalidPuzzle(f"the puzzle has no clues of type {section!r}")
    rows = data.read_clues(sections["rows"], "row")
    return pack(rows, data.read_clues(sections["columns"], "column"))


def write(clues: Clues) -> str:
    """A set of one puzzle."""
    data.refuse_givens(clues, "webpbn XML")
    parts = [
        '<?xml version="1.0"?>',
        "<puzzleset>",
        '<puzzle type="grid" defaultcolor="black">',
        '<color name="white" char=".">fff</color>',
        '<color name="black" char="X">000</color>',
    ]
    for section, lines in (("columns", clues.columns), ("rows", clues.rows)):
        counts = ("".join(f"<count>{length}</count>" for length in clue) for clue in lines)
        parts += [f'<clues type="{section}">', *(f"<line>{line}</line>" for line in counts)]
        parts.append("</clues>")
    return "\n".join([*parts, "</puzzle>", "</puzzleset>", ""])

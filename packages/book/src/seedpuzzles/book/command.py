"""``seedpuzzles book``."""

from collections.abc import Sequence
from pathlib import Path

from seedcore import endings
from seedpuzzles.book import build
from seedpuzzles.cli.output import complain
from seedpuzzles.cli.tools import Parser


def book(arguments: Sequence[str]) -> bool:
    """Make the print-ready interior of a puzzle book."""
    parser = Parser(prog="seedpuzzles book", description=book.__doc__)
    parser.add_argument("book", help="a TOML file")
    parser.add_argument("-o", "--output", metavar="PDF", help="default: the book's name, .pdf")
    options = parser.parse_args(arguments)
    path = options.output or Path(options.book).with_suffix(".pdf").name
    endings.require(path, "pdf")
    report = build(options.book, path)
    for note in report.notes:
        complain(note)
    print(f"{path}: {report}")
    return True

"""Measures a PDF from its drawing operations, with none of the code that wrote it."""

import math
from functools import cache
from typing import NamedTuple

import pytest
from pypdf import PdfReader

from seedpuzzles.book import build


class Page(NamedTuple):
    text: str
    size: tuple
    margins: tuple | None
    """Left, top, right and bottom, in inches."""
    type_sizes: set
    operators: set
    fonts: list


def times(first, second):
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, second
    rows = (a, b, 0), (c, d, 0), (e, f, 1)
    return [n for x, y, w in rows for n in (x * g + y * i + w * k, x * h + y * j + w * m)]


def measure(page):
    fonts, points, sizes = page["/Resources"]["/Font"], [], set()
    matrices, operations = [[1, 0, 0, 1, 0, 0]], page.get_contents().operations

    def mark(matrix, *pairs):
        points.extend(times([0, 0, 0, 0, x, y], matrix)[4:] for x, y in pairs)

    for values, operator in operations:
        if operator == b"q":
            matrices.append(matrices[-1])
        elif operator == b"Q":
            matrices.pop()
        elif operator == b"cm":
            matrices[-1] = times(values, matrices[-1])
        elif operator in (b"m", b"l", b"c"):
            mark(matrices[-1], values[-2:])
        elif operator == b"re":
            mark(matrices[-1], values[:2], (values[0] + values[2], values[1] + values[3]))
        elif operator == b"Tf":
            font, size = fonts[values[0]], values[1]
        elif operator == b"Tm":
            place = times(values, matrices[-1])
        elif operator == b"Tj":
            codes = getattr(values[0], "original_bytes", values[0])
            length = sum(font["/Widths"][code] for code in codes) * size / 1000
            mark(place, (0, -0.25 * size), (length, 0.8 * size))
            sizes.add(size * math.hypot(*place[2:4]))
    width, height = float(page.mediabox.width), float(page.mediabox.height)
    margins = None
    if points:
        xs, ys = zip(*points, strict=True)
        margins = tuple(n / 72 for n in (min(xs), height - max(ys), width - max(xs), min(ys)))
    text = " ".join(page.extract_text().split())
    operators = {operator for _, operator in operations}
    return Page(text, (width / 72, height / 72), margins, sizes, operators, [*fonts.values()])


@pytest.fixture
def printed(tmp_path):
    """Builds a book, and gives its report and a function from a page's number to its measures."""

    def run(*sections, **keys):
        report = build({"title": "Test", "sections": sections} | keys, tmp_path / "book.pdf")
        pages = PdfReader(tmp_path / "book.pdf").pages
        assert len(pages) == report.pages
        return report, cache(lambda number: measure(pages[number - 1]))

    return run


@pytest.fixture
def pages(printed):
    """Builds a book, and measures every page."""

    def run(*sections, **keys):
        report, page = printed(*sections, **keys)
        return list(map(page, range(1, report.pages + 1)))

    return run

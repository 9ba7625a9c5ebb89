"""Finding a filled grid in untidy text. Nothing here looks at the solution."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import TypeAlias

from seedcore import Puzzle
from seedcore.grid import GridPuzzle
from seedcore.grid.cells import SYMBOLS
from seedcore.toolkit import toolkit_of

MAX_TEXT = 2**20
"""How many characters are read, from the end of a text."""

_Row: TypeAlias = list[str]

_NOISE = re.compile(r"\\(?:begin|end)\{\w+\}(?:\{[^{}\n]{0,80}\})?|\\hline|\*\*|\ufe0f")
_INNERMOST_LIST = re.compile(r"\[[^\[\]]*\]")
_TOKEN = re.compile(r"[^\W_]+|[^\s,;|&/\\\[\](){}\"'`+=\-\u2500-\u257f]")
_ROW_NUMBER = re.compile(r"[\s|]*([0-9]{1,3})[.)]?[\s|]")
_WORD = re.compile(r"[a-z]{2}")
_OTHER_HOUSE = re.compile(r"\b(?:col|column|box|block|cage|region)\b", re.IGNORECASE)
_OTHER_HEADING = re.compile(r"\W*(?:\w+ ){0,2}(?:cols|columns|boxes|blocks)\W*", re.IGNORECASE)


def last_grid(puzzle: Puzzle, text: str) -> list[str] | None:
    """The rows of the last grid in a text that is full and has the puzzle's shape."""
    if not isinstance(puzzle, GridPuzzle):
        return None
    text = _NOISE.sub("", unicodedata.normalize("NFKC", text[-MAX_TEXT:])).replace("\\n", "\n")
    signs: Mapping[str, str] = {}
    shape = puzzle.shape
    if question := toolkit_of(puzzle.game).question:
        text, signs, shape = question.tidy(text), question.signs, question.shape(puzzle)
        if question.find:
            return question.find(puzzle, text)
    # Indented JSON has a line for each number.
    text = _INNERMOST_LIST.sub(lambda found: re.sub(r"(?<=[\[,])\s+", " ", found[0]), text)
    grids = list(_Reader(puzzle, signs, shape).grids(text))
    return ["".join(row) for row in grids[-1]] if grids else None


class _Reader:
    """Reads lines as rows of one puzzle's width, and rows as grids of its height."""

    def __init__(
        self, puzzle: GridPuzzle, signs: Mapping[str, str], shape: tuple[int, int]
    ) -> None:
        self._height, self._width = shape
        own = {SYMBOLS[value]: SYMBOLS[value] for value in puzzle.values}
        self._signs = own | dict(signs)
        self._numbers = {str(value): SYMBOLS[value] for value in puzzle.values}

    def grids(self, text: str) -> Iterator[list[_Row]]:
        """Blank lines may part a grid into bands, and ruled lines count for nothing."""
        bands: list[list[_Row]] = [[]]
        bare: list[_Row] = []  # Those rows of the last band that have a line to themselves.
        heading = ""
        for line, rows in self._lines(text):
            if 0 < len(rows) < self._height:
                bands[-1] += rows
                bare += [] if _WORD.search(line) else rows
                continue
            worded = "```" in line or re.search(r"[^\W_]", line) is not None
            if not worded and not rows and line.strip():
                continue
            # A sentence beside a grid may list a row's worth of digits too.
            grid = bands[-1] and (self._ending(bands) or (bare and self._ending([bare])))
            if grid and not _OTHER_HEADING.fullmatch(heading):
                yield grid
            if rows and (inline := self._ending([rows])):
                yield inline
            ended = grid or worded or rows
            bands, bare = [[]] if ended else [*filter(None, bands[-self._height :]), []], []
            heading = line if ended else heading

    def _lines(self, text: str) -> Iterator[tuple[str, list[_Row]]]:
        """Each line with its rows, and then one that ends any grid."""
        number = 0
        for line in [*text.splitlines(), "end"]:
            rows = self._rows(line)
            # A list or a table may count its rows: 1, 2, 3 and so on.
            if not rows and (label := _ROW_NUMBER.match(line)) and int(label[1]) in (1, number + 1):
                rows, number = self._rows(line[label.end() :]), int(label[1])
            yield line, rows

    def _ending(self, bands: list[list[_Row]]) -> list[_Row] | None:
        """The grid that ends with the last band, if one does."""
        rows: list[_Row] = []
        for band in reversed(bands):
            rows = band + rows
            heading = rows[0] == list(SYMBOLS[1 : self._width + 1])
            if len(rows) % self._height == 0 or (heading and len(rows) == self._height + 1):
                return rows[-self._height :]
        return None

    def _rows(self, line: str) -> list[_Row]:
        """The stretches of cells, between words, that are as long as a row or as the whole grid."""
        # A line about a column or a box lists no row, however many cells it has.
        least = self._width * (self._height if _OTHER_HOUSE.search(line) else 1)
        tokens = _TOKEN.findall(line.upper())
        if "*" not in self._signs:  # Then it is emphasis.
            tokens = [token for token in tokens if token != "*"]
        return [
            cells[start : start + self._width]
            for is_cells, stretch in groupby(tokens, self._is_cells)
            if is_cells and len(cells := self._cells(list(stretch))) >= least
            for start in range(0, len(cells), self._width)
        ]

    def _is_cells(self, token: str) -> bool:
        return token in self._numbers or all(sign in self._signs for sign in token)

    def _cells(self, tokens: list[str]) -> _Row:
        # A dot may be a cell or a full stop.
        for kept in (tokens, tokens[:-1]) if tokens[-1] == "." else (tokens,):
            cells = [
                self._signs[sign] for token in kept for sign in self._numbers.get(token, token)
            ]
            if len(cells) in (self._width, self._width * self._height):
                return cells
        return []

"""Boards from JSON data and from text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from seedcore import batch, documents
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading import Record, Row, Scanner, is_blank
from seedpuzzles.cards import deck
from seedpuzzles.cards.freecell.layout import CELLS, COLUMNS, Layout
from seedpuzzles.cards.freecell.puzzle import Puzzle

EXAMPLE = """\
8S TC QC 5C 2S 3H 9D
QD 4C 2H 6H 6D 2D AS
5H 7S 3D 7C KD 7H 5D
JC 4S TD AD 3S 9C 6C
KH 8D 9H 7D 4H KS
2C 5S TS 9S 8C 8H
3C JH TH 4D QH JD
QS 6S KC AH AC JS"""

_NUMBER = re.compile(r"(?:(?:deal|game)\s*#?\s*)?([0-9]{1,18})", re.IGNORECASE)
_HEADING = re.compile(r"(?:(foundations?|founds?)|free ?cells?|fc)\s*:(.*)", re.IGNORECASE)
_HEIGHT = re.compile(r"(.+)-(.+)")
_LONG_WORD = re.compile(r"[^\W\d]{4}")
_EMPTY = re.compile(r"[\s:]*--?\s*")
_HEADINGS = 2
_DEALT_ROWS = [COLUMNS] * 6 + [4]


def read_board(board: Mapping[str, Any]) -> Puzzle:
    """The inverse of ``Puzzle.board``."""
    piles = _items("the columns", documents.fields(board, "the board", "columns")["columns"])
    if len(piles) != COLUMNS:
        raise InvalidPuzzle(f"a board has {COLUMNS} columns, not {len(piles)}")
    columns = []
    for number, pile in enumerate(piles, 1):
        try:
            columns.append(deck.read_pile(pile))
        except InvalidPuzzle as error:
            raise error.at(f"column {number}") from None
    layout = Layout(tuple(columns), _read_cells(board.get("cells")))
    deck.check_deck([*layout.in_play(), *_cards_at_home(board.get("foundations"))])
    return Puzzle(layout.pack())


def _items(what: str, value: object) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise InvalidPuzzle(f"{what} must be a list, not {quoted(value)}")
    return list(value)


def _read_cells(value: object) -> tuple[str | None, ...]:
    cells = [] if value is None else _items("the cells", value)
    if len(cells) > CELLS:
        raise InvalidPuzzle(f"a board has {CELLS} cells, not {len(cells)}")
    cards = [None if cell is None else deck.read_card(cell) for cell in cells]
    return (*cards, *[None] * (CELLS - len(cards)))


def _cards_at_home(value: object) -> Iterator[str]:
    heights = {} if value is None else documents.fields(value, "the foundations")
    for suit, height in heights.items():
        if suit not in tuple(deck.SUITS.lower()):
            raise InvalidPuzzle(f"a foundation's suit is C, D, H or S, not {quoted(suit)}")
        ranks = deck.RANKS[: documents.integer("a foundation's rank", height, 0, 13)]
        yield from (rank + suit.upper() for rank in ranks)


def _read_heights(words: Iterable[str]) -> dict[str, int]:
    """Foundations as fc-solve writes them, ``H-5``, or by their top cards, ``5H``."""
    heights = {}
    for word in words:
        match = _HEIGHT.fullmatch(word)
        empty = bool(match and match[2] == "0")
        try:
            card = deck.read_card(("A" if empty else match[2]) + match[1] if match else word)
        except InvalidPuzzle:
            raise InvalidPuzzle(f"{quoted(word)} is not a foundation, such as H-5") from None
        if card[1] in heights:
            raise InvalidPuzzle(f"the foundation of {card[1]} is given twice")
        heights[card[1]] = 0 if empty else deck.rank(card)
    return heights


def _read_lines(lines: list[str]) -> Puzzle:
    if len(lines) == 1 and (match := _NUMBER.fullmatch(lines[0])):
        return Puzzle._dealt(int(match[1]))
    board: dict[str, Any] = {}
    piles = []
    for line in lines:
        if not (heading := _HEADING.fullmatch(line)):
            piles.append([] if _EMPTY.fullmatch(line) else deck.words(line.removeprefix(":")))
            continue
        key, words = "foundations" if heading[1] else "cells", deck.words(heading[2])
        if key in board:
            raise InvalidPuzzle(f"the {key} are given twice")
        cells = [None if word in ("-", "*") else word for word in words]
        board[key] = _read_heights(words) if heading[1] else cells
    if _are_rows(lines):
        cards = [card for row in piles for card in row]
        piles = [cards[column::COLUMNS] for column in range(COLUMNS)]
    return read_board(board | {"columns": piles})


def _is_title(text: str) -> bool:
    """Whether a line is prose: it is no heading or number, and has a long word and no card."""
    if _HEADING.fullmatch(text) or _NUMBER.fullmatch(text) or not _LONG_WORD.search(text):
        return False
    return not any(isinstance(batch.attempt(deck.read_card, w), str) for w in deck.words(text))


def _are_rows(block: list[str]) -> bool:
    """Whether lines are a deal as it lies on the table. Seven of them hold all 52 cards."""
    if any(":" in line for line in block):
        return False
    block = [line for line in block if not _EMPTY.fullmatch(line)]
    return len(block) == len(_DEALT_ROWS) and [len(deck.words(row)) for row in block] == _DEALT_ROWS


def _cards(lines: Iterable[str]) -> set[str]:
    """The cards that lines account for, with those at home. Anything else is passed over."""
    found: set[object] = set()
    for line in lines:
        heading = _HEADING.fullmatch(line)
        words = deck.words(heading[2] if heading else line.removeprefix(":"))[: len(deck.DECK)]
        if not (heading and heading[1]):
            found.update(batch.attempt(deck.read_card, word) for word in words)
        elif isinstance(heights := batch.attempt(_read_heights, words), dict):
            found.update(_cards_at_home(heights))
    return {card for card in found if isinstance(card, str)}


def _with_empty_columns(lines: dict[int, str], blank: list[int]) -> list[str]:
    """A board's lines. If it has every card and too few columns, blank lines are the others.

    Those at the end of a file get lost, so a position with a heading need not have them. Lines
    that only get shorter could be the rows on the table, which must not pass for columns.
    """
    texts = list(lines.values())
    columns = [number for number, text in lines.items() if not _HEADING.fullmatch(text)]
    lacking = COLUMNS - len(columns)
    if not columns or lacking <= 0 or _are_rows(texts) or len(_cards(texts)) < len(deck.DECK):
        return texts
    empty = [number for number in blank if min(lines) < number < max(lines)]
    if sum(number > columns[0] for number in empty) > lacking:
        return texts
    lines = lines | dict.fromkeys(empty[-lacking:], ":")
    lengths = [len(deck.words(lines[number])) for number in columns]
    may_be_rows = lengths == sorted(lengths, reverse=True) and lengths[0] <= COLUMNS
    if may_be_rows and not any(":" in lines[number] for number in columns):
        return texts
    last = [":"] * (lacking - len(empty)) if len(columns) < len(texts) else []
    return [lines[number] for number in sorted(lines)] + last


class Text(Scanner[Puzzle]):
    """Boards and deal numbers. Each line is taken whole, and a title may stand above a board."""

    by_shape = False
    remark = None  # As in "Game # 617".

    def __init__(self) -> None:
        super().__init__()
        self._blank_lines: list[int] = []
        """Those among the rows, which may be empty columns."""

    def take(self, number: int, text: str) -> Iterator[Record]:
        if is_blank(text) and self.rows and len(self._blank_lines) < 2 * COLUMNS:
            self._blank_lines.append(number)
        return super().take(number, text)

    def is_data(self, text: str) -> bool:
        """A dash or two are an empty column. A rule is longer."""
        return bool(_EMPTY.fullmatch(text)) and self._is_open()

    def read_line(self, text: str) -> Puzzle | None:
        text = text.strip()
        if self.read_row(text) and (_NUMBER.fullmatch(text) or text.count("/") > 1):
            return _read_lines([part.strip() for part in text.split("/")])
        return None

    def read_row(self, text: str) -> list[str] | None:
        if not (text := text.strip()):
            return []
        return None if self._is_between_boards() and _is_title(text) else [text]

    def read_title(self, text: str) -> bool:
        return True

    def starts_grid(self, row: Row) -> bool:
        """A heading after columns belongs to the next board."""
        is_heading = _HEADING.fullmatch(row.cells[0])
        if is_heading and self._columns():
            return True
        return self._is_between_boards() and not (self._is_open() and self._is_new(row))

    def read_grid(self, rows: list[Row]) -> Puzzle:
        blank, self._blank_lines = self._blank_lines, []
        return _read_lines(_with_empty_columns({row.line: row.cells[0] for row in rows}, blank))

    def _is_open(self) -> bool:
        """Whether a board has begun, and has room for another column."""
        lines = [row.cells[0] for row in self.rows]
        return bool(lines) and self._columns() < COLUMNS and not _are_rows(lines)

    def _is_new(self, row: Row) -> bool:
        """Whether a row has only cards that the board lacks, as the next board's first has not."""
        cards = _cards([row.cells[0]])
        return bool(cards) and cards.isdisjoint(_cards(one.cells[0] for one in self.rows))

    def _columns(self) -> int:
        return sum(not _HEADING.fullmatch(row.cells[0]) for row in self.rows)

    def _is_between_boards(self) -> bool:
        """A board ends at a blank line, or when it is full."""
        lines, columns = [row.cells[0] for row in self.rows], self._columns()
        is_full = columns == COLUMNS or len(lines) - columns > _HEADINGS or _are_rows(lines)
        return not lines or self.gap == "blank" or is_full

"""Boards from JSON data and from text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from seedcore import batch, documents
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading import Row, Scanner
from seedpuzzles.cards import deck
from seedpuzzles.cards.freecell.layout import CELLS, COLUMNS, Layout
from seedpuzzles.cards.freecell.puzzle import Puzzle

_NUMBER = re.compile(r"(?:(?:deal|game)\s*#?\s*)?([0-9]{1,18})", re.IGNORECASE)
_HEADING = re.compile(r"(?:(foundations?|founds?)|free ?cells?|fc)\s*:(.*)", re.IGNORECASE)
_HEIGHT = re.compile(r"(.+)-(.+)")
_LONG_WORD = re.compile(r"[^\W\d]{4}")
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
            piles.append(deck.words(line.removeprefix(":")))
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
    return len(block) == len(_DEALT_ROWS) and [len(deck.words(row)) for row in block] == _DEALT_ROWS


class Text(Scanner[Puzzle]):
    """Boards and deal numbers. Each line is taken whole, and a title may stand above a board."""

    by_shape = False
    remark = None  # As in "Game # 617".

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
        return self._is_between_boards() or bool(is_heading and self._columns())

    def read_grid(self, rows: list[Row]) -> Puzzle:
        return _read_lines([row.cells[0] for row in rows])

    def _columns(self) -> int:
        return sum(not _HEADING.fullmatch(row.cells[0]) for row in self.rows)

    def _is_between_boards(self) -> bool:
        """A board ends at a blank line, or when it is full."""
        lines, columns = [row.cells[0] for row in self.rows], self._columns()
        is_full = columns == COLUMNS or len(lines) - columns > _HEADINGS or _are_rows(lines)
        return not lines or self.gap == "blank" or is_full

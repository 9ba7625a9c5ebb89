"""A Klondike deal, and a game in progress."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any, ClassVar, Self

from attrs import field, frozen

import seedcore
from seedcore import Hint, InvalidPuzzle, documents
from seedcore.errors import quoted
from seedcore.svg import Drawing
from seedpuzzles.cards import _engine, deck
from seedpuzzles.cards.klondike import draw as drawing
from seedpuzzles.cards.klondike import moves as notation
from seedpuzzles.cards.klondike.sight import Sight
from seedpuzzles.cards.results import Label

PILES = 7
LEVELS = ("easy", "medium", "hard")
"""The levels that are always winnable."""


def _read_draw(value: object) -> int:
    draw = documents.integer("draw", value)
    if draw not in (1, 3):
        raise InvalidPuzzle(f"draw is 1 or 3, not {draw}")
    return draw


def _read_tableau(piles: object) -> tuple[tuple[str, ...], ...]:
    if isinstance(piles, str | bytes | Mapping) or not isinstance(piles, Iterable):
        raise InvalidPuzzle(f"the tableau is a list of {PILES} piles, not {quoted(piles)}")
    return tuple(map(deck.read_pile, piles))


@frozen(repr=False)
class Puzzle(seedcore.Puzzle):
    """A deal with every card known. Its picture shows only what a player sees."""

    game: ClassVar[str] = "klondike"
    _state: ClassVar["State"]

    draw: int = field(converter=_read_draw)
    """How many cards a draw turns: 1 or 3."""
    tableau: tuple[tuple[str, ...], ...] = field(converter=_read_tableau)
    """Piles of 1 to 7 cards, buried card first. Only the last of each is face up."""
    stock: tuple[str, ...] = field(converter=deck.read_pile)
    """The other 24 cards, in drawing order."""

    def __attrs_post_init__(self) -> None:
        deck.check_deck(chain(*self.tableau, self.stock))
        if len(self.tableau) != PILES:
            raise InvalidPuzzle(f"the tableau has {PILES} piles, not {len(self.tableau)}")
        for number, pile in enumerate(self.tableau, 1):
            if len(pile) != number:
                raise InvalidPuzzle(
                    f"pile {number} is dealt {number} of the cards, not {len(pile)}"
                )

    @classmethod
    def _dealt(cls, cards: Iterable[str], draw: int, puzzle_id: str) -> Self:
        rest = iter(cards)
        piles = [tuple(islice(rest, size)) for size in range(1, PILES + 1)]
        return cls(draw, piles, tuple(rest), id=puzzle_id)

    def _cards(self) -> bytes:
        return deck.pack(chain(*self.tableau, self.stock))

    def _table(self) -> _engine.KlondikeTable:
        return _engine.KlondikeTable(self._cards(), self.draw)

    @property
    def label(self) -> Label:
        """``winnable`` if the level promises it and a win has just been found and replayed.

        An id alone earns no label, as a file may put one on any deal.
        """
        return (
            "winnable" if self.level in LEVELS and self._table().guaranteed() else "not guaranteed"
        )

    def board(self) -> dict[str, Any]:
        """The draw, the tableau and the stock."""
        return {
            "draw": self.draw,
            "tableau": list(map(list, self.tableau)),
            "stock": list(self.stock),
        }

    def to_text(self) -> str:
        """The draw, a line for each pile, and the stock. It shows the face-down cards too."""
        piles = (f"{number}: {' '.join(pile)}" for number, pile in enumerate(self.tableau, 1))
        return "\n".join([f"draw {self.draw}", *piles, f"stock: {' '.join(self.stock)}"])

    def to_line(self) -> str:
        """The draw, then the piles and the stock with ``/`` between them."""
        return f"draw {self.draw}: " + "/".join(map(" ".join, (*self.tableau, self.stock)))

    def _picture(self) -> Drawing:
        """The table before the first move."""
        return drawing.picture(Sight.of(self._table(), self.draw))

    def _orientations(self) -> Iterable[bytes]:
        """Renaming suits changes nothing, as long as those of one colour stay together."""
        cards = self._cards()
        for suits in ("CDHS", "CHDS", "SDHC", "SHDC", "DCSH", "DSCH", "HCSD", "HSCD"):
            renamed = deck.pack(rank + suit for rank in deck.RANKS for suit in suits)
            yield bytes([self.draw, *(renamed[card] for card in cards)])


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """A position. A face-down card turns by itself when it is uncovered."""

    _table: _engine.KlondikeTable = field(eq=False)

    def play(self, move: str) -> Self:
        """The position after ``draw`` or a move such as ``5C:63``, ``5H:W7`` or ``AS:F``."""
        return self.play_all([move])

    def play_all(self, moves: Iterable[str]) -> Self:
        """The position after several moves."""
        table, played = self._table, []
        for move in map(notation.read, moves):
            chosen = None if move is None else (deck.pack([move.card])[0], move.source, move.target)
            table, spelling = table.play(chosen)
            played.append(spelling)
        return type(self)(self.puzzle, self._history_with(played), table)

    def legal_moves(self) -> list[str]:
        """The moves from the piles, the waste and the foundations, then ``draw``."""
        return self._table.legal_moves()

    @property
    def solved(self) -> bool:
        """Whether every card is on its foundation."""
        return self._table.won()

    @property
    def lost(self) -> bool:
        """Whether the whole stock has been seen, and no moves lead to any progress.

        This rests only on what the player has seen. ``winnability`` finds a loss much earlier.
        """
        return self._table.stuck()

    @property
    def revealed(self) -> int:
        """How many of the 52 cards have been seen, in the tableau or on the waste."""
        return 52 - self._table.unseen()

    def _sight(self) -> Sight:
        return Sight.of(self._table, self.puzzle.draw)

    def _visible(self) -> dict[str, Any]:
        return self._sight()._asdict()

    def to_text(self) -> str:
        """What the player sees, with ``##`` for a face-down card."""
        return drawing.text(self._sight())

    def _picture(self, hint: Hint | None) -> Drawing:
        """What the player sees, with a hint's first move if given."""
        return drawing.picture(self._sight(), hint)

    def __reduce__(self) -> tuple[Any, ...]:
        return after, (self.puzzle, self.history)


def after(puzzle: Puzzle, history: Iterable[str] = ()) -> State:
    """The position that some moves lead to from the deal."""
    return State(puzzle, (), puzzle._table()).play_all(history)

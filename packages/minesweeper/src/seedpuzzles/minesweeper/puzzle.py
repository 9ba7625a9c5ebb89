"""A Minesweeper board, and a game in progress."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Self

from attrs import evolve, field, frozen

import seedcore
from seedcore import IllegalMove, InvalidPuzzle
from seedcore.arguments import whole_number
from seedcore.errors import quoted
from seedcore.grid import orientations
from seedcore.pictured import Shown, to_hint
from seedcore.results import Cell, Mark
from seedcore.svg import Drawing
from seedcore.themes import Theme
from seedpuzzles.minesweeper import _engine, cells, draw

SEED = r"[\w.-]{1,220}"


@frozen(repr=False)
class Puzzle(seedcore.Puzzle):
    """A board whose mines come from a seed and the first click, or are a fixed layout."""

    game = "minesweeper"
    _state: ClassVar["State"]

    width: int
    height: int
    mines: int
    seed: str | None = field(default=None, kw_only=True)
    """With the first click, it decides where the mines are. Keep it from the player."""
    no_guess: bool = field(default=False, kw_only=True)
    """Whether the mines of a seed are laid so that no guess is needed."""
    _layout: bytes | None = field(default=None, kw_only=True)
    start: Cell | None = field(default=None, kw_only=True)
    """A safe first click, from which everyone has the same board."""

    def __attrs_post_init__(self) -> None:
        whole_number("the width", self.width, 1, _engine.MAX_SIDE, InvalidPuzzle)
        whole_number("the height", self.height, 1, _engine.MAX_SIDE, InvalidPuzzle)
        area = self.width * self.height
        whole_number("the number of mines", self.mines, 0, area - 1, InvalidPuzzle)
        if self.start is not None:
            start = cells.read_cell("the start", self.start, self.width, self.height)
            object.__setattr__(self, "start", start)
        if (self.seed is None) == (self._layout is None):
            raise InvalidPuzzle("a board has either a seed or a layout")
        if self._layout is not None:
            self._check_layout(self._layout)
        elif isinstance(self.seed, str) and re.fullmatch(SEED, self.seed, re.ASCII):
            _engine.check_density(self.width, self.height, self.mines, self.no_guess)
        else:
            raise InvalidPuzzle(
                f"a seed is 1 to 220 letters, digits, dots and dashes, not {quoted(self.seed)}"
            )

    def _check_layout(self, layout: bytes) -> None:
        if len(layout) != self.width * self.height or layout.strip(b"*."):
            raise InvalidPuzzle(f"the layout is not {self.height} rows of {self.width} * and .")
        if (found := layout.count(b"*")) != self.mines:
            raise InvalidPuzzle(f"the layout has {found} mines, not {self.mines}")
        if self.start and layout.startswith(b"*", self.start[0] * self.width + self.start[1]):
            raise InvalidPuzzle(f"the start cell {cells.name(self.start)} is a mine")
        if self.no_guess:
            raise InvalidPuzzle("no-guess goes with a seed; grade tells whether a layout needs one")

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self.height, self.width

    def _first_click(self) -> Cell | None:
        """Where to begin, if any cell is sure to be safe."""
        if self.start is None and self.seed is not None:
            return _engine.opening(self.width, self.height)
        return self.start

    def _lay(self, click: Cell | None = None) -> bytes:
        """The mines after a first click, by default that of ``solve``."""
        if self._layout is not None:
            return self._layout
        click = click or self.start or _engine.opening(self.width, self.height)
        return _engine.lay(
            self.width, self.height, self.mines, self.no_guess, str(self.seed), click
        )

    def board(self) -> dict[str, Any]:
        """The size, the seed or the layout, and any start cell."""
        board: dict[str, Any] = {"width": self.width, "height": self.height, "mines": self.mines}
        if self._layout is None:
            board |= {"seed": self.seed, "no_guess": self.no_guess}
        else:
            board["layout"] = cells.to_rows(self._layout, self.width)
        return board if self.start is None else board | {"start": list(self.start)}

    def _heading(self) -> str:
        words = [f"{self.width}x{self.height}", f"mines={self.mines}"]
        words += ["no-guess"] * self.no_guess
        words += [f"start={cells.name(self.start)}"] if self.start else []
        return " ".join(words + ([f"seed={self.seed}"] if self.seed else []))

    def _covered(self) -> bytes:
        return b"?" * (self.width * self.height)

    def to_text(self) -> str:
        """A heading, then covered cells or the layout. It gives the mines away either way."""
        rows = cells.to_rows(self._layout or self._covered(), self.width)
        return "\n".join([self._heading(), *rows])

    def to_line(self) -> str:
        """The heading of a seeded board, or the JSON of a layout."""
        return self._heading() if self.seed else super().to_line()

    def _picture(self) -> Drawing:
        """The covered board, with its start cell."""
        return draw.picture(self._covered(), self.width, self.mines, start=self.start)

    def to_mbf(self, click: Cell | None = None) -> bytes:
        """The mines as an MBF file. A seeded board has those of ``layout(puzzle, click)``."""
        from seedpuzzles.minesweeper.formats import mbf

        return mbf.write(self._lay(self._click(click)), self.width)

    def _click(self, click: object) -> Cell | None:
        if click is None:
            return None
        try:
            return cells.read_cell("the first click", click, self.width, self.height)
        except InvalidPuzzle as error:
            raise IllegalMove(str(error)) from None

    def _orientations(self) -> Iterator[bytes]:
        if self._layout is None:
            yield self._heading().encode()
            return
        grid = bytearray(self._layout)
        if self.start:
            grid[self.start[0] * self.width + self.start[1]] = ord("S")
        for transposed, turned in orientations(bytes(grid), self.width):
            yield bytes([self.height if transposed else self.width]) + turned


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """A position. It is won when every cell without a mine is open; flags are optional."""

    _seen: bytes
    _layout: bytes | None = field(default=None, eq=False)
    """None until the first cell is opened."""

    def play(self, move: str) -> Self:
        """The position after ``open r4c4``, ``flag r4c4`` or ``chord r4c4``.

        Flagging a flagged cell removes the flag.
        """
        return self.play_all([move])

    def play_all(self, moves: Iterable[str]) -> Self:
        """The position after several moves."""
        puzzle, seen, layout, played = self.puzzle, self._seen, self._layout, []
        for move in moves:
            verb, cell = cells.read_move(move, puzzle.width, puzzle.height)
            if outcome := _engine.outcome(seen, puzzle.mines):
                raise IllegalMove(f"the puzzle is already {outcome}")
            if layout is None and verb == "open":
                layout = puzzle._lay(cell)
            seen = _engine.play(layout, seen, puzzle.width, verb, cell)
            played.append(f"{verb} {cells.name(cell)}")
        return evolve(self, history=self._history_with(played), seen=seen, layout=layout)

    def legal_moves(self) -> list[str]:
        """Every open, then every flag, then every chord."""
        if self.solved or self.lost:
            return []
        return _engine.legal_moves(self._seen, self.puzzle.width)

    @property
    def solved(self) -> bool:
        """Whether every cell without a mine is open."""
        return _engine.outcome(self._seen, self.puzzle.mines) == "solved"

    @property
    def lost(self) -> bool:
        """Whether a mine was opened."""
        return _engine.outcome(self._seen, self.puzzle.mines) == "lost"

    @property
    def revealed(self) -> int:
        """How many cells are open."""
        return len(self._seen) - self._seen.count(b"?") - self._seen.count(b"F")

    @property
    def rows(self) -> list[str]:
        """Digits, ``?`` for covered and ``F`` for a flag.

        A lost game has ``X`` for a mine that was opened, ``*`` for one without a flag, and ``!``
        for a wrong flag.
        """
        return cells.to_rows(self._shown(), self.puzzle.width)

    def _shown(self) -> bytes:
        if not (self.lost and self._layout):
            return self._seen
        return _engine.uncovered(self._seen, self._layout)

    def _start(self) -> Cell | None:
        return self.puzzle.start if self._layout is None else None

    def _visible(self) -> dict[str, Any]:
        puzzle, start = self.puzzle, self._start()
        return {
            "width": puzzle.width,
            "height": puzzle.height,
            "mines": puzzle.mines,
            "rows": self.rows,
            "start": start and list(start),
            "first_click_safe": self._layout is None and puzzle.seed is not None,
        }

    def to_text(self) -> str:
        """The size and the mine total, then the rows. ``probabilities`` reads it."""
        puzzle = self.puzzle
        return "\n".join([f"{puzzle.width}x{puzzle.height} mines={puzzle.mines}", *self.rows])

    def to_svg(
        self,
        *,
        hint: Shown | None = None,
        probabilities: bool = False,
        candidates: bool | Iterable[Mark] | None = False,
        removed: Iterable[str] | str = (),
        coordinates: bool = False,
        theme: Theme = "light",
    ) -> str:
        """The board as in every game, and on request each cell's chance of a mine in percent."""
        width, mines, chances = self.puzzle.width, self.puzzle.mines, None
        if probabilities and not self.lost:
            from seedpuzzles import minesweeper

            chances = minesweeper.probabilities(self)
        drawing = draw.picture(self._shown(), width, mines, self._start(), to_hint(hint), chances)
        return drawing.to_svg(coordinates=coordinates, theme=theme)

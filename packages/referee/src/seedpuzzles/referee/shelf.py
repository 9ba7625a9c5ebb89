"""The stored puzzles. A daily is made when it is first wanted, and never before it opens."""

import json
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from sqlalchemy import Connection, delete, select

import seedcore
from seedcore import IllegalMove, InvalidPuzzle, InvalidSeed, Puzzle, PuzzleId, State
from seedcore.errors import quoted
from seedcore.game import AnyGame
from seedcore.grid import GridPuzzle, Layout
from seedpuzzles.referee import times
from seedpuzzles.referee.context import AnyRow, Context
from seedpuzzles.referee.errors import Forbidden, Invalid, NotFound
from seedpuzzles.referee.records import Board, Listing, Schedule, Try
from seedpuzzles.referee.rules import scorable
from seedpuzzles.referee.storage.tables import EXPIRING, puzzles
from seedpuzzles.referee.times import Window

PRACTICE = 7
EVENT_KEY = r"[a-z][a-z0-9-]{0,39}"


@dataclass(frozen=True)
class Stored:
    """A puzzle and its window. ``data`` and ``solution`` are secret until its release."""

    key: str
    day: int | None
    title: str
    data: str
    solution: str
    moves: int
    window: Window

    @classmethod
    def of(cls, row: AnyRow) -> "Stored":
        """From a row of the table."""
        window = Window(row.opens, row.closes, row.released)
        return cls(row.key, row.day, row.title, row.puzzle, row.solution, row.moves, window)

    @cached_property
    def _kind(self) -> tuple[str, str | None, str | None]:
        data = json.loads(self.data)
        spec = PuzzleId.parse(data["id"]) if data["id"] else None
        return data["game"], spec and spec.variant, spec and spec.level

    @cached_property
    def game(self) -> AnyGame:
        """The puzzle's own game, which the host may have changed since."""
        return seedcore.game(self._kind[0])

    @cached_property
    def bare(self) -> Puzzle:
        """The puzzle without its id, so that no view, picture or message can give that away."""
        data = json.loads(self.data)
        return seedcore.from_dict({name: data[name] for name in ("format", "game", "board")})

    @cached_property
    def with_id(self) -> Puzzle:
        """The puzzle as it was stored, whose id tells its edition. Use it only after release."""
        return seedcore.from_dict(json.loads(self.data))

    @cached_property
    def _svg(self) -> str:
        return str(self.game.start(self.bare).to_svg())

    @cached_property
    def _layout(self) -> Layout | None:
        return self.bare.layout() if isinstance(self.bare, GridPuzzle) else None

    def listing(self, now: int) -> Listing:
        """What anyone may know at any time."""
        return Listing(
            self.key,
            "event" if self.day is None else "daily",
            self.title,
            *self._kind,
            self.window.phase(now),
            *map(times.to_datetime, self.window),
        )

    def board(self, now: int, scored: Try | None) -> Board:
        """What a player needs in order to play."""
        view = self.game.start(self.bare).view()
        return Board(self.listing(now), view, self._svg, scored, self._layout)

    def check(self, answer: object) -> seedcore.Check:
        """What the rules say. Even an error tells of the board, so the caller must have it."""
        try:
            return self.game.check(self.bare, answer)
        except (InvalidPuzzle, IllegalMove) as error:
            raise Invalid(f"the answer cannot be read: {error}", "malformed_answer") from None

    def position(self, answer: object) -> State[Any] | None:
        """The position that a readable answer leads to, or None if no moves can make it."""
        try:
            state: State[Any] = self.game.start(self.bare, answer)
        except (InvalidPuzzle, IllegalMove):
            return None
        return state


def to_row(puzzle: Puzzle, key: str, day: int | None, title: str, window: Window) -> dict[str, Any]:
    """A puzzle as a row of the table. It must have exactly one solution."""
    game = seedcore.game(puzzle.game)
    solution = game.solve(puzzle)
    # Where blanks may be left unmarked, a fast player leaves them so.
    marks = [move for move in solution.moves if not move.endswith("=0")]
    return {
        "key": key,
        "day": day,
        "title": title,
        "puzzle": json.dumps(puzzle.to_dict()),
        "solution": json.dumps(solution.to_dict()),
        "moves": len(marks if game.check(puzzle, marks) else solution.moves),
        **window._asdict(),
    }


class Shelf:
    """Finds puzzles by their keys."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._opened = lru_cache(64)(self._load)  # A puzzle that has opened never changes.

    def opened(self, key: str) -> Stored:
        """A puzzle that has opened."""
        if not isinstance(key, str):
            raise Invalid(f"a puzzle's key is text, such as '2026-12-25', not {quoted(key)}")
        stored = self._opened(key)
        self._refuse_early(stored.window)  # The clock may have been set back.
        return stored

    def _refuse_early(self, window: Window) -> None:
        if self._context.now() < window.opens:
            raise Forbidden(f"that puzzle opens at {times.spell(window.opens)}", "not_open")

    def _load(self, key: str) -> Stored:
        day = day_of(key)
        if day is not None:
            self._refuse_early(Window.daily(day))
        with self._context.db.read() as connection:
            stored = find(connection, key)
        if stored is None and day is not None:
            stored = self._make(key, day)
        if stored is None:
            raise NotFound(f"there is no puzzle {quoted(key)}", "unknown_puzzle")
        self._refuse_early(stored.window)
        return stored

    def _make(self, key: str, day: int) -> Stored | None:
        """Makes a daily that is recent enough for practice. Of two processes, the first wins."""
        context, rules, now = self._context, self._context.rules, self._context.now()
        if day <= times.newest_released_day(now) - PRACTICE:
            return None
        title = f"{scorable(rules.game).facts.title}, {key}"
        row = to_row(rules._daily(key, context.secret), key, day, title, Window.daily(day))
        with context.db.write() as connection:
            made = connection.execute(
                context.db.insert(puzzles).on_conflict_do_nothing().returning(puzzles.c.key), row
            ).first()
            stored = find(connection, key)
        if made:  # Which happens once a day, and so needs no scheduler.
            for table in EXPIRING:
                with context.db.write() as connection:
                    connection.execute(delete(table).where(table.c.expires <= now))
        return stored

    def _dailies(self, newest: int, count: int) -> list[Stored]:
        return [self.opened(str(times.to_date(newest - back))) for back in range(count)]

    def _events(self, query: Any) -> list[Stored]:
        with self._context.db.read() as connection:
            return list(map(Stored.of, connection.execute(query.where(puzzles.c.day.is_(None)))))

    def practice(self, now: int) -> list[Stored]:
        """The last seven released puzzles, newest first."""
        dailies = self._dailies(times.newest_released_day(now), PRACTICE)
        recent = puzzles.c.released.between(dailies[-1].window.released, now)
        found = dailies + self._events(select(puzzles).where(recent))
        return sorted(found, key=lambda one: (one.window.released, one.key))[::-1][:PRACTICE]

    def schedule(self) -> Schedule:
        """All that can be played or is announced."""
        now = self._context.now()
        newest = times.newest_day(now)
        dailies = self._dailies(newest, newest - times.newest_released_day(now))
        coming = select(puzzles).where(puzzles.c.released > now)
        events = self._events(coming.order_by(puzzles.c.opens, puzzles.c.key))
        return Schedule(
            times.to_datetime(now),
            times.to_datetime(Window.daily(newest + 1).opens),
            *([one.listing(now) for one in part] for part in (dailies, events, self.practice(now))),
        )


def find(connection: Connection, key: str) -> Stored | None:
    """A stored puzzle, whether or not it has opened."""
    if day_of(key) is None and not re.fullmatch(EVENT_KEY, key):
        return None
    row = connection.execute(select(puzzles).where(puzzles.c.key == key)).first()
    return None if row is None else Stored.of(row)


def day_of(key: str) -> int | None:
    """The day of a daily's key, and None for any other key."""
    try:
        day = seedcore.to_day(key)
    except InvalidSeed:
        return None
    # A second spelling of a day would be a second key, and so a second try.
    return times.from_date(day) if str(day) == key else None

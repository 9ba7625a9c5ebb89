"""What an operator can do. Each change is logged in the transaction that makes it."""

import re
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select, update

import seedcore
from seedcore import PuzzleError
from seedcore.attempt import timer
from seedcore.editions import Choice
from seedcore.errors import quoted
from seedcore.toolkit.requests import passing
from seedpuzzles.referee import accounts, boards, names, shelf, times
from seedpuzzles.referee.context import Context, named
from seedpuzzles.referee.errors import Conflict, Invalid, NotFound
from seedpuzzles.referee.records import Action, Deed, Flag, Flagged, Listing, Profile, Status
from seedpuzzles.referee.rules import scorable
from seedpuzzles.referee.storage.tables import actions, excused, players, puzzles, sessions, tries

LONGEST_NAME = 80
LONGEST_REASON = 500
EXCUSED_AHEAD = 30
"""How many days ahead a day can be excused."""

_BATCH = 200


class Operator:
    """The operator's desk. ``reason`` and ``by`` go into the log."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def _log(
        self,
        connection: Connection,
        action: Deed,
        reason: str,
        by: str,
        player: int | None = None,
        key: str | None = None,
    ) -> None:
        entry = {
            "at": self._context.now(),
            "action": action,
            "player": player,
            "puzzle": key,
            "reason": names.line("a reason", reason, LONGEST_REASON),
            "operator": names.line("an operator's name", by, LONGEST_NAME),
        }
        connection.execute(insert(actions), entry)

    def log(self, *, limit: int = 50, offset: int = 0) -> list[Action]:
        """What operators have done, newest first."""
        entries = actions.outerjoin(players, players.c.id == actions.c.player)
        query = select(actions, players.c.nickname).select_from(entries)
        with self._context.db.read() as connection:
            rows = connection.execute(
                boards.page(query.order_by(actions.c.id.desc()), limit, offset)
            )
            return [
                Action(
                    row.id,
                    times.to_datetime(row.at),
                    *(row.action, row.player, row.nickname, row.puzzle, row.reason, row.operator),
                )
                for row in rows
            ]

    def flagged(
        self, flag: Flag | None = None, *, limit: int = 50, offset: int = 0
    ) -> list[Flagged]:
        """Right answers with any flag, or with that one, newest first. They count until reset."""
        query = (
            select(players.c.nickname, tries)
            .join_from(tries, players)
            .where(tries.c.flags.is_not(None), tries.c.state == "right")
            .where(tries.c.flags.contains(flag or "", autoescape=True))
            .order_by(tries.c.checked.desc(), tries.c.player, tries.c.puzzle)
        )
        with self._context.db.read() as connection:
            rows = connection.execute(boards.page(query, limit, offset)).all()
        return [
            Flagged(
                r.nickname, r.puzzle, r.time / 1000, times.to_datetime(r.checked), r.flags.split()
            )
            for r in rows
        ]

    def profile(self, nickname: str) -> Profile:
        """What a player sees of themselves. It has no address."""
        with self._context.db.read() as connection:
            return accounts.profile(connection, named(connection, nickname), self._context)

    def reset_score(
        self, nickname: str, key: str | None = None, *, reason: str, by: str = "operator"
    ) -> None:
        """Strikes a player's try at one puzzle, or all that are right.

        A struck try counts as a wrong one. It is not given back, since the player knows the board.
        """
        with self._context.db.write() as connection:
            owner = named(connection, nickname, lock=True)
            strike = update(tries).where(tries.c.player == owner.id).values(state="struck")
            if key is None:
                connection.execute(strike.where(tries.c.state == "right"))
            elif not (
                shelf.find(connection, key)
                and connection.execute(strike.where(tries.c.puzzle == key)).rowcount
            ):
                raise NotFound(f"{owner.nickname} has no try at {quoted(key)}", "unknown_try")
            boards.refresh(connection, owner.id, owner.status == "active", self._context.now())
            self._log(connection, "reset_score", reason, by, owner.id, key)

    def remove(self, nickname: str, *, reason: str, by: str = "operator") -> None:
        """Takes a player off every board. They can go on playing."""
        self._set_status(nickname, "removed", "remove", reason, by)

    def restore(self, nickname: str, *, reason: str, by: str = "operator") -> None:
        """Puts a removed player back, with all of their results."""
        self._set_status(nickname, "active", "restore", reason, by)

    def close(self, nickname: str, *, reason: str, by: str = "operator") -> None:
        """Ends an account for good. Its address is erased, and a keyed hash keeps that out."""
        self._set_status(nickname, "closed", "close", reason, by)

    def _set_status(self, nickname: str, status: Status, deed: Deed, reason: str, by: str) -> None:
        with self._context.db.write() as connection:
            owner = named(connection, nickname, lock=True)
            if owner.status == "closed":
                raise Conflict(f"the account of {owner.nickname} is closed", "account_closed")
            change = update(players).where(players.c.id == owner.id).values(status=status)
            if status == "closed":
                change = change.values(email=None)
                connection.execute(delete(sessions).where(sessions.c.player == owner.id))
            connection.execute(change)
            boards.refresh(connection, owner.id, status == "active", self._context.now())
            self._log(connection, deed, reason, by, owner.id)

    def excuse_day(self, key: str, *, reason: str, by: str = "operator") -> None:
        """Lets every streak pass over a daily that was missed, as after an outage.

        A right answer to it still counts, and a wrong one still ends a streak. If the call is cut
        off, make it again.
        """
        context = self._context
        day = shelf.day_of(key) if isinstance(key, str) else None
        if day is None or not 0 <= day <= context.now() // times.DAY + EXCUSED_AHEAD:
            raise Invalid(
                f"a day to excuse is like 2026-12-25, and at most {EXCUSED_AHEAD} days ahead"
            )
        with context.db.write() as connection:
            connection.execute(context.db.insert(excused).on_conflict_do_nothing(), {"day": day})
            self._log(connection, "excuse_day", reason, by, key=key)
        with context.db.read() as connection:
            reached = _players_who_reach(connection, day, context.now() // times.DAY)
        # In batches, so that Checks get their turn.
        for start in range(0, len(reached), _BATCH):
            some = select(players).where(players.c.id.in_(reached[start : start + _BATCH]))
            with context.db.write() as connection:
                for owner in connection.execute(
                    some.order_by(players.c.id).with_for_update()
                ).all():
                    boards.refresh(connection, owner.id, owner.status == "active", context.now())

    def create_event(
        self,
        key: str,
        title: str,
        opens_at: datetime,
        closes_at: datetime,
        *,
        game: str | None = None,
        variant: str | None = None,
        level: str | None = None,
        edition: Choice = None,
        puzzle: object = None,
        by: str = "operator",
    ) -> Listing:
        """Adds a puzzle with its own window and board. It never touches a streak.

        It is made from a random seed, unless a ``puzzle`` is given in any form that the game
        reads. An event of the dailies' game has their ``edition`` by default. Its title and window
        are public at once.
        """
        context, now = self._context, self._context.now()
        if not isinstance(key, str) or not re.fullmatch(shelf.EVENT_KEY, key):
            raise Invalid("an event's key is a-z, then up to 39 of a-z, 0-9 and -")
        title = names.line("a title", title, LONGEST_NAME)
        opens, closes = _instant("opens_at", opens_at), _instant("closes_at", closes_at)
        if closes <= max(opens, now):
            raise Invalid("an event closes after it opens, and in the future")
        if puzzle is not None and (variant or level or edition is not None):
            raise Invalid("an event has a puzzle, or a variant, level and edition, not both")
        window = times.Window(opens, closes, closes + times.EMBARGO)
        try:
            rules = scorable(context.rules.game if game is None else game)
            if puzzle is None:
                if edition is None and rules.name == scorable(context.rules.game).name:
                    edition = context.rules.edition
                kind = {"variant": variant, "level": level, **passing(edition)}
                made = rules.generate(seedcore.new_code(26), **kind)
            else:
                made = rules.parse(puzzle)
            row = shelf.to_row(made, key, None, title, window)
        except PuzzleError as error:
            raise Invalid(f"the event has no puzzle: {error}", "bad_puzzle") from None
        with context.db.write() as connection:
            add = context.db.insert(puzzles).on_conflict_do_nothing().returning(puzzles)
            if (stored := connection.execute(add, row).first()) is None:
                raise Conflict(f"there is an event {key} already", "key_taken")
            self._log(connection, "create_event", title, by, key=key)
        return shelf.Stored.of(stored).listing(now)

    def cancel_event(self, key: str, *, reason: str, by: str = "operator") -> None:
        """Deletes an event that has not opened."""
        with self._context.db.write() as connection:
            stored = shelf.find(connection, key)
            if stored is None or stored.day is not None:
                raise NotFound("there is no such event", "unknown_puzzle")
            if self._context.now() >= stored.window.opens:
                raise Conflict("the event has opened, and cannot be cancelled", "already_open")
            connection.execute(delete(puzzles).where(puzzles.c.key == key))
            self._log(connection, "cancel_event", reason, by, key=key)


def _players_who_reach(connection: Connection, day: int, today: int) -> list[int]:
    """Those whose streak may lead up to an excused day."""
    spared, first = set(connection.scalars(select(excused.c.day))), day - 1
    while first in spared or first > today - times.DAYS_OPEN:
        first -= 1
    keys = [str(times.to_date(one)) for one in range(first, day)]
    right = select(tries.c.player).where(tries.c.puzzle.in_(keys), tries.c.state == "right")
    return list(connection.scalars(right.distinct().order_by(tries.c.player)))


def _instant(name: str, value: datetime) -> int:
    try:
        return timer.read(lambda: value)
    except (PuzzleError, OverflowError):
        raise Invalid(f"{name} is a time with a zone, in the years 1970 to 9998") from None

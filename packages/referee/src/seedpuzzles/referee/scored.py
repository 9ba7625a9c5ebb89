"""The one scored try: the server starts its clock, and marks its Check."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, and_, insert, select, update

from seedcore.attempt import timer
from seedpuzzles.referee import boards, times
from seedpuzzles.referee.context import AnyRow, Context, account
from seedpuzzles.referee.errors import Conflict, Forbidden, Invalid
from seedpuzzles.referee.records import Board, Player, Preview, Try, Verdict, Visitor
from seedpuzzles.referee.shelf import Shelf, Stored
from seedpuzzles.referee.sightings import Sightings
from seedpuzzles.referee.storage.tables import tries


def to_try(row: AnyRow, closes: int, now: int) -> Try:
    """A row of the tries, as its player sees it: without the flags."""
    state, time = row.state, row.time
    if state == "running":
        state, time = ("running", max(0, now - row.started)) if now < closes else ("missed", None)
    seconds = None if time is None else time / 1000
    return Try(row.puzzle, state, times.to_datetime(row.started), seconds)


def _one(player: Player, stored: Stored) -> ColumnElement[bool]:
    return and_(tries.c.player == player.id, tries.c.puzzle == stored.key)


def _find(connection: Connection, player: Player, stored: Stored) -> AnyRow | None:
    return connection.execute(select(tries).where(_one(player, stored))).first()


class Scored:
    """Play that counts. It has no hints."""

    def __init__(self, context: Context, shelf: Shelf) -> None:
        self._context, self._shelf, self._sightings = context, shelf, Sightings(context)

    def preview(
        self, key: str, visitor: Visitor | None = None, player: Player | None = None
    ) -> Preview:
        """A puzzle's rules, and whether its clock is running. This starts nothing."""
        stored, now = self._shelf.opened(key), self._context.now()
        started = None
        if now < stored.window.closes:
            with self._context.db.read() as connection:
                row = _find(connection, player, stored) if player else None
                started = self._sightings.first_look(connection, player, key, visitor)
            if row is not None:
                started = row.started if started is None else min(started, row.started)
        rules = stored.game.facts.rules_of(stored.bare.board())
        return Preview(
            stored.listing(now), rules, None if started is None else times.to_datetime(started)
        )

    def start(self, player: Player, key: str, visitor: Visitor | None = None) -> Board:
        """Gives an open puzzle's board. The first call starts the clock, which never stops.

        If a guest had the board earlier in one of the player's browsers, it started then.
        """
        context = self._context
        context.limit("starts", player.id, context.rules.checks_per_minute)
        stored = self._shelf.opened(key)
        with context.db.write() as connection:
            owner = account(connection, player)
            now = context.now()  # Making a daily and waiting for locks are not the player's time.
            _refuse_closed(stored, now)
            self._sightings.claim(connection, player.id, visitor, now)
            row = _find(connection, player, stored)
            if row is None:
                if self._sightings.left_with(connection, key, owner.mailbox):
                    raise Conflict(
                        "a deleted account with this address has had its try at that puzzle",
                        "already_tried",
                    )
                started, flags = self._sightings.earlier(connection, player.id, key, visitor, now)
                fresh = {"player": player.id, "puzzle": key, "day": stored.day, "state": "running"}
                fresh |= {"started": started, "flags": " ".join(sorted(flags)) or None}
                row = connection.execute(insert(tries).returning(tries), fresh).one()
            self._sightings.by_player(connection, stored, visitor, now)
        return stored.board(now, to_try(row, stored.window.closes, now))

    def check(
        self,
        player: Player,
        key: str,
        answer: object,
        visitor: Visitor | None = None,
        *,
        arrived: datetime | None = None,
    ) -> Verdict:
        """Marks an answer and locks the try. The result is on disk when this returns.

        An unfinished answer is wrong. One that is empty or cannot be read raises ``Invalid``, and
        leaves the try running. The clock stops at ``arrived``, which is by default the time of this
        call: a host that has had to wait gives the time at which it got the answer.
        """
        context = self._context
        now = context.now()
        if arrived is not None:
            now = min(now, timer.read(lambda: arrived))
        stored = self._shelf.opened(key)
        _refuse_closed(stored, now)
        context.limit("checks", player.id, context.rules.checks_per_minute)
        with context.db.write() as connection:
            owner = account(connection, player)
            row = _find(connection, player, stored)
            if row is None:
                raise Conflict("start the puzzle before checking it", "not_started")
            if row.state != "running":
                raise Conflict(f"the one try is used, and was {row.state}", "already_checked")
            if now < row.started:  # It was sent before the try began, so its time proves nothing.
                now = context.now()
            right = _mark(stored, answer)
            # A browser in which the board was studied may have come to light since the start.
            self._sightings.claim(connection, player.id, visitor, now)
            started, flags = self._sightings.earlier(
                connection, player.id, key, visitor, row.started
            )
            time = max(0, now - started)
            if time < stored.moves * context.rules.milliseconds_per_move:
                flags.add("too_fast")
            outcome = {
                "state": "right" if right else "wrong",
                "started": started,
                "checked": now,
                "time": time,
                "flags": " ".join(sorted(flags.union((row.flags or "").split()))) or None,
            }
            connection.execute(update(tries).where(_one(player, stored)), outcome)
            present = context.now()
            found = boards.refresh(connection, player.id, owner.status == "active", present)
        return Verdict(right, time / 1000, boards.standing(found, present, context.rules))


def _refuse_closed(stored: Stored, now: int) -> None:
    if now >= stored.window.closes:
        raise Forbidden(f"that puzzle closed at {times.spell(stored.window.closes)}", "closed")


def _mark(stored: Stored, answer: object) -> bool:
    if stored.check(answer).solved:
        return True
    position = stored.position(answer)
    if position is not None and not position.history:
        raise Invalid("the answer has no entries", "malformed_answer")
    return False

"""Who has had an open puzzle's board before their clock started, as far as a server can tell."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, func, select

from seedpuzzles.referee import names
from seedpuzzles.referee.context import Context
from seedpuzzles.referee.records import Flag, Player, Visitor
from seedpuzzles.referee.shelf import Stored
from seedpuzzles.referee.storage.tables import browsers, puzzles, sightings, tries
from seedpuzzles.referee.times import DAY

_Kind: TypeAlias = Literal["guest_browser", "guest_network", "player_browser", "deleted_account"]

_FLAGS: dict[str, Flag] = {
    "guest_browser": "seen_as_guest",
    "guest_network": "same_network",
    "player_browser": "same_browser",
}


class Sightings:
    """Records and recalls them. Only the first of each is kept."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def _marks(self, visitor: Visitor | None) -> tuple[str | None, str | None]:
        visitor, mark = visitor or Visitor(), self._context.mark
        return (
            mark("browser", visitor.browser) if visitor.browser else None,
            mark("network", names.network(visitor.address)) if visitor.address else None,
        )

    def _add(
        self, connection: Connection, key: str, closes: int, mark: str | None, kind: _Kind, now: int
    ) -> None:
        if mark:
            row = {"puzzle": key, "mark": mark, "kind": kind, "seen": now, "expires": closes}
            connection.execute(self._context.db.insert(sightings).on_conflict_do_nothing(), row)

    def by_guest(self, stored: Stored, visitor: Visitor | None, now: int) -> None:
        """Records that somebody who is not signed in has the board."""
        browser, network = self._marks(visitor)
        with self._context.db.write() as connection:
            self._add(connection, stored.key, stored.window.closes, browser, "guest_browser", now)
            self._add(connection, stored.key, stored.window.closes, network, "guest_network", now)

    def by_player(
        self, connection: Connection, stored: Stored, visitor: Visitor | None, now: int
    ) -> None:
        """Records that an account has the board in a browser, which another account may share."""
        browser = self._marks(visitor)[0]
        self._add(connection, stored.key, stored.window.closes, browser, "player_browser", now)

    def by_leaver(self, connection: Connection, player: int, mailbox: str, now: int) -> None:
        """Records the open puzzles that an account has had, before it is deleted."""
        started = select(puzzles.c.key, puzzles.c.closes).join_from(tries, puzzles)
        query = started.where(tries.c.player == player, puzzles.c.closes > now)
        for key, closes in connection.execute(query).all():
            self._add(connection, key, closes, mailbox, "deleted_account", now)

    def left_with(self, connection: Connection, key: str, mailbox: str) -> bool:
        """Whether a deleted account of this mailbox had its try at a puzzle."""
        query = select(sightings).where(sightings.c.puzzle == key, sightings.c.mark == mailbox)
        return connection.execute(query).first() is not None

    def claim(self, connection: Connection, player: int, visitor: Visitor | None, now: int) -> None:
        """Takes a browser to be one of a player's."""
        if browser := self._marks(visitor)[0]:
            renewed = {"expires": now + self._context.rules.session_days * DAY}
            insert = self._context.db.insert(browsers).values(
                player=player, mark=browser, **renewed
            )
            connection.execute(
                insert.on_conflict_do_update(index_elements=browsers.primary_key, set_=renewed)
            )

    def first_look(
        self, connection: Connection, player: Player | None, key: str, visitor: Visitor | None
    ) -> int | None:
        """When a guest first had a board in this browser, or in another of the player's."""
        own = select(browsers.c.mark).where(browsers.c.player == (player and player.id))
        here = sightings.c.mark.in_(own) | (sightings.c.mark == self._marks(visitor)[0])
        first = select(func.min(sightings.c.seen)).where(sightings.c.puzzle == key, here)
        seen: int | None = connection.scalar(first.where(sightings.c.kind == "guest_browser"))
        return seen

    def earlier(
        self, connection: Connection, player: int, key: str, visitor: Visitor | None, started: int
    ) -> tuple[int, set[Flag]]:
        """When a player's clock really started, and what was seen of the board before ``started``.

        Only a guest in one of the player's own browsers moves the start. A network, or a browser
        with two accounts, may well be shared by honest people.
        """
        before = select(sightings.c.kind, sightings.c.seen).where(
            sightings.c.puzzle == key, sightings.c.seen < started
        )
        own = select(browsers.c.mark).where(browsers.c.player == player)
        found = list(connection.execute(before.where(sightings.c.mark.in_(own))))
        started = min([started, *(seen for kind, seen in found if kind == "guest_browser")])
        if network := self._marks(visitor)[1]:
            nearby = connection.execute(before.where(sightings.c.mark == network))
            found += [row for row in nearby if row.seen < started]
        return started, {_FLAGS[kind] for kind, _ in found}

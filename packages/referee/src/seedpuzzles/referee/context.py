"""What every part of a referee shares: the database, the rules, the clock and the keys."""

import hmac
import math
import secrets
from typing import Any

from sqlalchemy import Connection, Row, case, select, update

from seedcore.attempt import timer
from seedpuzzles.referee import names
from seedpuzzles.referee.errors import Forbidden, NotFound, NotSignedIn, RateLimited
from seedpuzzles.referee.records import Player, Visitor
from seedpuzzles.referee.rules import Rules
from seedpuzzles.referee.storage.database import Database
from seedpuzzles.referee.storage.tables import counters, keys, players
from seedpuzzles.referee.times import MINUTE

AnyRow = Row[*tuple[Any, ...]]


class Context:
    """The surroundings of one referee."""

    def __init__(self, db: Database, rules: Rules, clock: timer.Clock, secret: str | None) -> None:
        self.db, self.rules, self._clock = db, rules, clock
        # Marks have a key of their own, so that the puzzles' secret can change at any time.
        self._marks = self._key("marks").encode()
        self.secret = secret or self._key("puzzles")

    def _key(self, name: str) -> str:
        """A random key that is made once for each database."""
        with self.db.write() as connection:
            fresh = {"name": name, "value": secrets.token_hex(32)}
            connection.execute(self.db.insert(keys).on_conflict_do_nothing(), fresh)
            stored = connection.execute(select(keys.c.value).where(keys.c.name == name))
            return str(stored.scalar_one())

    def now(self) -> int:
        """The injected clock's instant."""
        return timer.read(self._clock)

    def mark(self, purpose: str, value: object) -> str:
        """A keyed hash that stands for a value which is not to be stored."""
        message = f"{purpose}\n{value}".encode(errors="surrogatepass")
        return hmac.digest(self._marks, message, "sha256").hex()

    def limit(self, what: str, who: object, most: int, span: int = MINUTE) -> None:
        """Counts a request, and refuses it if it is one too many. All processes share the count.

        The span starts at the first request. The count is committed by itself, so that a request
        which fails later still counts.
        """
        now = self.now()
        lapsed = counters.c.expires <= now
        count = (
            self.db.insert(counters)
            .values(mark=self.mark(what, who), count=1, expires=now + span)
            .on_conflict_do_update(
                index_elements=[counters.c.mark],
                set_={
                    "count": case((lapsed, 1), else_=counters.c.count + 1),
                    "expires": case((lapsed, now + span), else_=counters.c.expires),
                },
            )
            .returning(counters.c.count, counters.c.expires)
        )
        with self.db.write() as connection:
            used, expires = connection.execute(count).one()
            if used > most:  # Raising undoes the count, so a flood costs no writes.
                wait = math.ceil((expires - now) / 1000)
                raise RateLimited(f"too many {what}: try again in {wait} seconds", wait)

    def refund(self, connection: Connection, what: str, who: object) -> None:
        """Takes back one count of ``limit``, for a request that the server failed."""
        own = update(counters).where(counters.c.mark == self.mark(what, who), counters.c.count > 0)
        connection.execute(own.values(count=counters.c.count - 1))

    def limit_guest(self, visitor: Visitor | None) -> None:
        """Counts a request that needs no account."""
        if visitor and visitor.address:
            network = names.network(visitor.address)
            self.limit("requests from this network", network, self.rules.guest_requests_per_minute)


def account(connection: Connection, player: Player, *, lock: bool = True) -> AnyRow:
    """A playing account's row. Whatever changes a player's results locks it first."""
    query = select(players).where(players.c.id == player.id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotSignedIn("the account has been deleted")
    return playing(row)


def playing(row: AnyRow) -> AnyRow:
    """An account's row, unless the account is closed."""
    if row.status == "closed":
        raise Forbidden("an operator has closed this account", "account_closed")
    return row


def named(connection: Connection, nickname: str, *, lock: bool = False) -> AnyRow:
    """The row of the account with a nickname, in any spelling."""
    query = select(players).where(players.c.nickname_key == names.nickname_key(nickname))
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotFound("no player has that nickname", "unknown_player")
    return row

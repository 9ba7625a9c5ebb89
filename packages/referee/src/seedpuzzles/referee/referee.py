"""The parts of a competition, put together over one database."""

import os
import time
from datetime import datetime
from typing import Self

from seedcore.attempt.timer import Clock
from seedpuzzles.referee.accounts import Accounts, link_page
from seedpuzzles.referee.boards import Boards
from seedpuzzles.referee.context import Context
from seedpuzzles.referee.mail import Mailer, print_mail
from seedpuzzles.referee.operating import Operator
from seedpuzzles.referee.records import Schedule
from seedpuzzles.referee.rules import Rules, strong
from seedpuzzles.referee.scored import Scored
from seedpuzzles.referee.shelf import Shelf
from seedpuzzles.referee.storage.database import Database
from seedpuzzles.referee.times import to_datetime
from seedpuzzles.referee.unscored import Unscored


class Referee:
    """A daily competition. Threads may share one, and processes may share its database.

    ``database`` is the path of a SQLite file, ``":memory:"`` or a ``postgresql://`` URL; it is
    created or migrated here. Without a ``secret``, a random one is kept in the database. A
    ``mailer`` is any function of a ``Mail``, whose link is ``link_url`` with ``#token=...``.
    """

    accounts: Accounts
    scored: Scored
    unscored: Unscored
    boards: Boards
    operator: Operator

    def __init__(
        self,
        database: str | os.PathLike[str] = "referee.sqlite3",
        rules: Rules | None = None,
        *,
        secret: str | None = None,
        clock: Clock = time.time,
        mailer: Mailer = print_mail,
        link_url: str = "http://127.0.0.1:8000/sign-in",
    ) -> None:
        rules, link_url = rules or Rules(), link_page(link_url)
        secret = None if secret is None else strong("the secret", secret)
        # A pair that the game lacks on some day of the week must fail now, and not at 00:01.
        for day in range(1, 8):
            rules._daily(f"2024-01-0{day}")
        self._context = context = Context(Database(database), rules, clock, secret)
        self._shelf = Shelf(context)
        self.accounts = Accounts(context, mailer, link_url)
        self.scored = Scored(context, self._shelf)
        self.unscored = Unscored(context, self._shelf, self.scored)
        self.boards = Boards(context)
        self.operator = Operator(context)

    def schedule(self) -> Schedule:
        """The dailies, events and practice puzzles on offer, without their boards."""
        return self._shelf.schedule()

    def now(self) -> datetime:
        """The time by the referee's clock."""
        return to_datetime(self._context.now())

    def close(self) -> None:
        """Closes the database. Leaving a ``with`` block does so too."""
        self._context.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

"""The leaderboard and the events' boards.

A streak lapses without any request, and only at midnight. So each result writes the player's
standing for every coming day on which the streak would still stand, and one more for after that.
A day's leaderboard is then the start of an index, whatever the number of players, and nothing has
to run at midnight.
"""

from itertools import count
from typing import Any

from sqlalchemy import Connection, Select, delete, exists, func, insert, select, tuple_

from seedcore.arguments import whole_number
from seedpuzzles.referee import streaks
from seedpuzzles.referee.context import AnyRow, Context
from seedpuzzles.referee.errors import Invalid, NotFound
from seedpuzzles.referee.records import EventPlace, Place, Standing
from seedpuzzles.referee.rules import Rules
from seedpuzzles.referee.shelf import find
from seedpuzzles.referee.storage.tables import excused, players, standings, tries
from seedpuzzles.referee.streaks import Result
from seedpuzzles.referee.times import DAY

LONGEST_PAGE = 100
DEEPEST_PAGE = 1_000_000

_LAPSED = -1
"""The day under which a player stands while without a streak."""

_AnySelect = Select[*tuple[Any, ...]]


def page(query: _AnySelect, limit: int, offset: int) -> _AnySelect:
    """A part of an ordered query."""
    limit = whole_number("limit", limit, 1, LONGEST_PAGE, Invalid)
    return query.limit(limit).offset(whole_number("offset", offset, 0, DEEPEST_PAGE, Invalid))


def results(connection: Connection, player: int) -> dict[int, Result]:
    """A player's checked dailies and the excused days, as ``streaks.tally`` takes them."""
    query = select(tries.c.day, tries.c.state, tries.c.time).where(tries.c.player == player)
    spared: dict[int, Result] = dict.fromkeys(connection.scalars(select(excused.c.day)), "excused")
    return spared | {
        day: time if state == "right" else None
        for day, state, time in connection.execute(query)
        if day is not None and state != "running"
    }


def standing(found: dict[int, Result], now: int, rules: Rules) -> Standing:
    """What results add up to at an instant."""
    tally = streaks.tally(found, now // DAY)
    time = tally.total_time if rules.combined_time == "all" else tally.streak_time
    return Standing(tally.streak, time / 1000)


def projection(player: int, found: dict[int, Result], now: int) -> list[dict[str, int]]:
    """A player's rows of the standings. Without a right answer there are none."""
    if not any(isinstance(result, int) for result in found.values()):
        return []
    rows = []
    for day in count(now // DAY):
        tally = streaks.tally(found, day)
        rows.append({"player": player, "day": day if tally.streak else _LAPSED, **tally._asdict()})
        if not tally.streak:
            break
    return rows


def refresh(connection: Connection, player: int, listed: bool, now: int) -> dict[int, Result]:
    """Rewrites the standings of a player whose row is locked, and gives the results."""
    found = results(connection, player)
    connection.execute(delete(standings).where(standings.c.player == player))
    if listed and (rows := projection(player, found, now)):
        connection.execute(insert(standings), rows)
    return found


class _Leaderboard:
    """The queries of one day: those with a streak come first, then the lapsed."""

    def __init__(self, now: int, rules: Rules) -> None:
        self.time = standings.c["total_time" if rules.combined_time == "all" else "streak_time"]
        today, other = now // DAY, standings.alias()
        has_streak = exists().where(other.c.player == standings.c.player, other.c.day == today)
        rows = select(standings.c.player, standings.c.streak, self.time.label("time"))
        self.alive = rows.where(standings.c.day == today)
        self.lapsed = rows.where(standings.c.day == _LAPSED, ~has_streak)

    def places(self, connection: Connection, limit: int, offset: int) -> list[AnyRow]:
        rows = self._named(connection, self.alive, limit, offset)
        if len(rows) < limit:  # So fewer than offset + limit have a streak, and counting is cheap.
            skip = 0 if rows or not offset else max(0, offset - _count(connection, self.alive))
            rows += self._named(connection, self.lapsed, limit - len(rows), skip)
        return rows

    def _named(
        self, connection: Connection, part: _AnySelect, limit: int, offset: int
    ) -> list[AnyRow]:
        ordered = part.order_by(standings.c.streak.desc(), self.time, standings.c.player)
        top = page(ordered, limit, offset).subquery()
        nickname = select(players.c.nickname).where(players.c.id == top.c.player).scalar_subquery()
        query = select(nickname, top.c.streak, top.c.time)
        return list(
            connection.execute(query.order_by(top.c.streak.desc(), top.c.time, top.c.player))
        )

    def rank(self, connection: Connection, player: int) -> int | None:
        for part in (self.alive, self.lapsed):
            if own := connection.execute(part.where(standings.c.player == player)).first():
                faster = tuple_(self.time, standings.c.player) < (own.time, player)
                longer = self.alive.where(standings.c.streak > own.streak)
                level = part.where(standings.c.streak == own.streak, faster)
                return _count(connection, longer) + _count(connection, level) + 1
        return None


def _count(connection: Connection, query: _AnySelect) -> int:
    return int(connection.execute(select(func.count()).select_from(query.subquery())).scalar_one())


def rank(connection: Connection, player: int, now: int, rules: Rules) -> int | None:
    """A player's place on the leaderboard."""
    return _Leaderboard(now, rules).rank(connection, player)


class Boards:
    """The rankings. Of equals, whoever registered first stands first."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def daily(self, *, limit: int = 50, offset: int = 0) -> list[Place]:
        """The players with a right daily to their name: by streak, then by lower combined time."""
        board = _Leaderboard(self._context.now(), self._context.rules)
        with self._context.db.read() as connection:
            rows = board.places(connection, limit, offset)
        return [
            Place(number, nickname, streak, time / 1000)
            for number, (nickname, streak, time) in enumerate(rows, offset + 1)
        ]

    def event(self, key: str, *, limit: int = 50, offset: int = 0) -> list[EventPlace]:
        """An event's right answers, fastest first."""
        query = (
            select(players.c.nickname, tries.c.time)
            .join_from(tries, players)
            .where(tries.c.puzzle == key, tries.c.state == "right", players.c.status == "active")
            .order_by(tries.c.time, tries.c.player)
        )
        with self._context.db.read() as connection:
            stored = find(connection, key)
            if stored is None or stored.day is not None:
                raise NotFound("there is no such event", "unknown_puzzle")
            rows = connection.execute(page(query, limit, offset)).all()
        return [
            EventPlace(number, nickname, time / 1000)
            for number, (nickname, time) in enumerate(rows, offset + 1)
        ]

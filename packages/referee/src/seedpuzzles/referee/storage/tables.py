"""The tables. A change here needs a migration, and a new ``schema.REVISION``.

Instants are milliseconds since 1970. A *mark* is a keyed hash of something that is not kept.
"""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_name)s_uq",
        "ix": "%(table_name)s_%(column_0_name)s_ix",
    }
)


def _player(*, primary_key: bool, index: bool = False) -> Column[int]:
    owner = ForeignKey("referee_players.id", ondelete="CASCADE")
    return Column("player", Integer, owner, primary_key=primary_key, index=index, nullable=False)


keys = Table(
    "referee_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "referee_players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("nickname", Text, nullable=False),
    Column("nickname_key", Text, nullable=False, unique=True),
    Column("email", Text),  # None once the account is closed.
    Column("mailbox", Text, nullable=False, unique=True),  # A mark.
    Column("status", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    sqlite_autoincrement=True,  # The log outlives accounts, so a number is never used again.
)

links = Table(
    "referee_links",
    metadata,
    Column("token", Text, primary_key=True),  # A hash.
    Column("email", Text, nullable=False),
    Column("mailbox", Text, nullable=False, index=True),
    Column("nickname", Text),
    Column("expires", BigInteger, nullable=False),
)

sessions = Table(
    "referee_sessions",
    metadata,
    Column("token", Text, primary_key=True),  # A hash.
    _player(primary_key=False, index=True),
    Column("expires", BigInteger, nullable=False),
)

puzzles = Table(
    "referee_puzzles",
    metadata,
    Column("key", Text, primary_key=True),
    Column("day", Integer),  # None for an event.
    Column("title", Text, nullable=False),
    Column("puzzle", Text, nullable=False),  # JSON, as is the solution.
    Column("solution", Text, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("opens", BigInteger, nullable=False),
    Column("closes", BigInteger, nullable=False),
    Column("released", BigInteger, nullable=False, index=True),
)

tries = Table(
    "referee_tries",
    metadata,
    _player(primary_key=True),
    Column("puzzle", Text, ForeignKey("referee_puzzles.key"), primary_key=True),
    Column("day", Integer),
    Column("state", Text, nullable=False),
    Column("started", BigInteger, nullable=False),
    Column("checked", BigInteger),
    Column("time", BigInteger),
    Column("flags", Text),  # Names with spaces between, or None.
)
Index("referee_tries_board_ix", tries.c.puzzle, tries.c.state, tries.c.time, tries.c.player)
Index(
    "referee_tries_flagged_ix",
    tries.c.checked,
    sqlite_where=tries.c.flags.is_not(None),
    postgresql_where=tries.c.flags.is_not(None),
)

# The days whose daily breaks no streak if it is missed.
excused = Table(
    "referee_excused", metadata, Column("day", Integer, primary_key=True, autoincrement=False)
)

# What `boards` derives from the tries.
standings = Table(
    "referee_standings",
    metadata,
    _player(primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("streak", Integer, nullable=False),
    Column("streak_time", BigInteger, nullable=False),
    Column("total_time", BigInteger, nullable=False),
)
for _time in (standings.c.streak_time, standings.c.total_time):
    Index(
        f"referee_standings_{_time.name}_ix",
        standings.c.day,
        standings.c.streak.desc(),
        _time,
        standings.c.player,
    )

# Who has had an open puzzle's board, by a mark, until the puzzle closes.
sightings = Table(
    "referee_sightings",
    metadata,
    Column("puzzle", Text, primary_key=True),
    Column("mark", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("seen", BigInteger, nullable=False),
    Column("expires", BigInteger, nullable=False),
)

browsers = Table(
    "referee_browsers",
    metadata,
    _player(primary_key=True),
    Column("mark", Text, primary_key=True),
    Column("expires", BigInteger, nullable=False),
)

counters = Table(
    "referee_counters",
    metadata,
    Column("mark", Text, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("expires", BigInteger, nullable=False),
)

actions = Table(
    "referee_actions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("action", Text, nullable=False),
    Column("player", Integer),
    Column("puzzle", Text),
    Column("reason", Text, nullable=False),
    Column("operator", Text, nullable=False),
    sqlite_autoincrement=True,
)

EXPIRING = (links, sessions, sightings, browsers, counters)

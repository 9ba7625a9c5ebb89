"""What the referee gives back. The HTTP API sends these as they are, so none holds an address.

They are plain dataclasses, from which FastAPI builds the schema.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar, Literal, TypeAlias

from seedcore.grid import Layout
from seedpuzzles.referee.times import Phase

Flag: TypeAlias = Literal["too_fast", "seen_as_guest", "same_browser", "same_network"]
Status: TypeAlias = Literal["active", "removed", "closed"]
Deed: TypeAlias = Literal[
    "reset_score", "remove", "restore", "close", "create_event", "cancel_event", "excuse_day"
]


class _Record:
    __pydantic_config__: ClassVar[dict[str, bool]] = {"use_attribute_docstrings": True}


@dataclass(frozen=True)
class Player:
    """Who is playing. Get one from ``Accounts``."""

    id: int
    nickname: str


@dataclass(frozen=True)
class Visitor:
    """What is known of where a request came from. Both parts are stored only as keyed hashes."""

    browser: str | None = None
    """Any token that stays with one browser, such as a cookie."""
    address: str | None = None
    """The IP address. Without one, no limit on networks applies."""


@dataclass(frozen=True)
class Session(_Record):
    """A sign-in."""

    token: str
    """The bearer token. Only its hash is stored, so it cannot be shown again."""
    nickname: str
    expires_at: datetime


@dataclass(frozen=True)
class Listing(_Record):
    """A puzzle without its board."""

    key: str
    """A daily's date, as 2026-12-25, or an event's name."""
    kind: Literal["daily", "event"]
    title: str
    game: str
    variant: str | None
    level: str | None
    phase: Phase
    opens_at: datetime
    closes_at: datetime
    """The first instant at which it can no longer be scored."""
    released_at: datetime


@dataclass(frozen=True)
class Schedule(_Record):
    """What there is to play."""

    now: datetime
    next_daily_at: datetime
    dailies: list[Listing]
    """Those that have opened and are not yet released, newest first."""
    events: list[Listing]
    """Those that are not yet released, in the order in which they open."""
    practice: list[Listing]
    """The last seven released puzzles, newest first."""


@dataclass(frozen=True)
class Try(_Record):
    """A player's one scored go at a puzzle."""

    key: str
    state: Literal["running", "right", "wrong", "missed", "struck"]
    """Missed is started and never checked; struck is reset by an operator."""
    started_at: datetime
    seconds: float | None
    """From the start to the Check, or until now while it is running."""


@dataclass(frozen=True)
class Board(_Record):
    """A puzzle to play. It has no id, seed or solution."""

    puzzle: Listing
    view: dict[str, Any]
    """The game's view of the starting position, with its `game` and `board`."""
    svg: str
    scored: Try | None
    """The player's try, if the puzzle is open and somebody is signed in."""
    layout: Layout | None
    """Where the SVG takes entries, if the game is played on a grid."""


@dataclass(frozen=True)
class Preview(_Record):
    """What a player may know before they see a board."""

    puzzle: Listing
    rules: str
    started_at: datetime | None
    """When the clock of an open puzzle started, by a try or by a look as a guest, if it has."""


@dataclass(frozen=True)
class Standing(_Record):
    """A player's streak and combined time."""

    streak: int
    seconds: float


@dataclass(frozen=True)
class Verdict(_Record):
    """The outcome of a scored Check. It does not say what was wrong."""

    right: bool
    seconds: float
    standing: Standing


@dataclass(frozen=True)
class Profile(_Record):
    """A player's own page."""

    nickname: str
    status: Status
    standing: Standing
    rank: int | None
    """The place on the leaderboard, if the player is on it."""
    tries: list[Try]
    """The latest thirty, newest first."""
    needed: list[str] = field(default_factory=list)
    """The keys of earlier dailies that are still open, and that the streak depends on."""


@dataclass(frozen=True)
class Feedback(_Record):
    """What the rules say of an unscored answer."""

    solved: bool
    complete: bool
    faults: list[dict[str, Any]]
    """Each with its `rule`, `cells` and `text`."""
    candidates: list[list[int]]
    """Pencil marks, as row, column and value, in games that have them."""
    used: list[str]
    """The layout's tallies that these entries cross off."""


@dataclass(frozen=True)
class Advice(_Record):
    """A hint in practice."""

    hint: dict[str, Any]
    """The game's hint, with its `technique`, `moves`, `cells`, `text` and `steps`."""
    svg: str


@dataclass(frozen=True)
class Coaching(_Record):
    """A lesson in practice, with the pictures of all its stages. They have coordinates."""

    lesson: dict[str, Any]
    """The game's lesson, with its `nudge`, `technique`, `text`, `frames`, `moves` and `removes`."""
    svg: str
    """The board without entries or marks, to go with the nudge."""
    frames: list[str]
    """An SVG for each of the lesson's frames."""


@dataclass(frozen=True)
class Answer(_Record):
    """A released puzzle in full."""

    puzzle: Listing
    data: dict[str, Any]
    """The puzzle as the game stores it, with its `id`."""
    solution: dict[str, Any]


@dataclass(frozen=True)
class Place(_Record):
    """A line of the leaderboard."""

    rank: int
    nickname: str
    streak: int
    seconds: float


@dataclass(frozen=True)
class EventPlace(_Record):
    """A line of an event's board."""

    rank: int
    nickname: str
    seconds: float


@dataclass(frozen=True)
class Flagged(_Record):
    """A right answer that an operator may want to look at."""

    nickname: str
    key: str
    seconds: float
    checked_at: datetime
    flags: list[Flag]


@dataclass(frozen=True)
class Action(_Record):
    """An entry of the operators' log."""

    id: int
    at: datetime
    action: Deed
    player: int | None
    """The account's number, which stays when it is deleted."""
    nickname: str | None
    key: str | None
    reason: str
    by: str

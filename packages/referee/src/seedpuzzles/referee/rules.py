"""What a host may choose."""

from dataclasses import dataclass, fields
from typing import Literal

import seedcore
from seedcore import Puzzle, Unsupported
from seedcore.arguments import whole_number
from seedcore.editions import Choice
from seedcore.errors import quoted
from seedcore.game import AnyGame
from seedcore.toolkit.requests import passing, read_edition

SHORTEST_SECRET = 16


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A competition's settings. All of them may change while it runs."""

    game: str = "trigon"
    """Any installed deduction game."""
    variant: str | None = None
    """With no variant and no level, the game's own daily rule picks them."""
    level: str | None = None
    edition: Choice = None
    """A number or ``"latest"``. With none, the earliest that has the day's variant and level."""
    combined_time: Literal["all", "streak"] = "all"
    """Whether the leaderboard adds up all solving times, or those of the current streak."""
    milliseconds_per_move: int = 300
    """A right answer in less than this for each entry that it needs is flagged."""
    link_minutes: int = 30
    session_days: int = 90
    links_per_address: int = 3
    """Sign-in mails to one mailbox within ``link_minutes``."""
    links_per_network: int = 30
    """Sign-in mails that one network may ask for in an hour."""
    checks_per_minute: int = 30
    """Checks by one player, malformed ones included; and as many starts."""
    guest_requests_per_minute: int = 120
    """Unscored requests and uses of a link, from one network."""

    def __post_init__(self) -> None:
        for field in fields(self):
            if field.type is int:
                whole_number(field.name, getattr(self, field.name), 1, 1_000_000)
        if self.edition is not None:
            object.__setattr__(self, "edition", read_edition(self.edition))
        if self.combined_time not in ("all", "streak"):
            raise Unsupported(f"combined_time is all or streak, not {quoted(self.combined_time)}")

    def _daily(self, day: str, secret: str | None = None) -> Puzzle:
        """The puzzle that these rules give a day."""
        kind = {"variant": self.variant, "level": self.level, **passing(self.edition)}
        puzzle: Puzzle = scorable(self.game).daily(day, secret=secret, **kind)
        return puzzle


def scorable(name: str) -> AnyGame:
    """The game of that name, if one answer settles its puzzles."""
    game = seedcore.game(name)
    if game.facts.kind != "deduction" or game.facts.hides_information:
        raise Unsupported(
            f"the referee marks deduction games that hide nothing, and {game.name} is not one"
        )
    return game


def strong(what: str, secret: str) -> str:
    """A secret that is long enough. The message never repeats it."""
    if not isinstance(secret, str) or len(secret) < SHORTEST_SECRET:
        raise Unsupported(
            f"{what} needs at least {SHORTEST_SECRET} characters: try `openssl rand -hex 32`"
        )
    return secret

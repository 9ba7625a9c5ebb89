"""The rules of a daily puzzle competition. ``seedpuzzles.referee.api`` serves them over HTTP."""

from typing import TYPE_CHECKING

from seedpuzzles.referee.errors import (
    Conflict,
    Forbidden,
    Invalid,
    NotFound,
    NotSignedIn,
    RateLimited,
    RefereeError,
    Unavailable,
)
from seedpuzzles.referee.mail import Mail, SmtpMailer, print_mail
from seedpuzzles.referee.records import Player, Visitor
from seedpuzzles.referee.rules import Rules

if TYPE_CHECKING:
    from seedpuzzles.referee.referee import Referee

__version__ = "0.1.0"
__all__ = [
    "Conflict",
    "Forbidden",
    "Invalid",
    "Mail",
    "NotFound",
    "NotSignedIn",
    "Player",
    "RateLimited",
    "Referee",
    "RefereeError",
    "Rules",
    "SmtpMailer",
    "Unavailable",
    "Visitor",
    "print_mail",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # `seedpuzzles --help` imports this package, and should not wait for SQLAlchemy.
        if name != "Referee":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from seedpuzzles.referee.referee import Referee

        return Referee

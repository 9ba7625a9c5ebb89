"""When each Check first arrived, so that an outage is not on the player's clock."""

import hashlib
from asyncio import CancelledError
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from seedpuzzles.referee.errors import Unavailable

_MOST = 10_000


class Arrivals:
    """The Checks that this process could not answer. Only the event loop uses it."""

    def __init__(self) -> None:
        self._waiting: dict[bytes, datetime] = {}

    @contextmanager
    def of(self, now: datetime, *request: object) -> Iterator[datetime]:
        """The first arrival of a request, which is kept until the request gets a real answer."""
        name = hashlib.sha256(ascii(request).encode()).digest()
        if name not in self._waiting and len(self._waiting) == _MOST:
            del self._waiting[next(iter(self._waiting))]
        unanswered = False
        try:
            yield self._waiting.setdefault(name, now)
        except (Unavailable, CancelledError):
            unanswered = True
            raise
        finally:
            if not unanswered:
                self._waiting.pop(name, None)

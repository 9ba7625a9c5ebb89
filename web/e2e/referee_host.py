"""A site with a referee mounted at /daily, for referee.spec.ts. It prints its address.

The clock starts at noon on a Thursday. Four events are open then. A second referee, at /signs, has
expert Futoshikis, whose lessons rule out candidates and have frames. A third, at /moving, has a
clock that tests set, and an event that is released two days later. A fourth, at /marks, has Hitori,
whose marks are figures of its own.
"""

import socket
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI

import seedcore
from seedpuzzles.referee import Mail, Referee, Rules
from seedpuzzles.referee.api import create_app

NOON = datetime(2027, 1, 7, 12, tzinfo=UTC)
EVENTS = {"sudoku": "16x16", "starbattle": "6x6-1", "nonogram": "10x10"}

listener = socket.create_server(("127.0.0.1", 0))
base = f"http://127.0.0.1:{listener.getsockname()[1]}"
outbox: list[Mail] = []
began = time.monotonic()
referee = Referee(
    str(Path(sys.argv[1], "referee.sqlite3")),
    secret="the same puzzles in every run",
    clock=lambda: NOON + timedelta(seconds=time.monotonic() - began),
    mailer=outbox.append,
    link_url=f"{base}/daily/sign-in",
)
for game, variant in EVENTS.items():
    title, closes = f"<i>{game}</i> cup", NOON + timedelta(hours=6)
    referee.operator.create_event(game, title, NOON, closes, game=game, variant=variant)
referee.operator.create_event("large", "Large", NOON, closes, game="nonogram", variant="30x30")
site = FastAPI()
site.mount("/daily", create_app(referee))
signs = Referee(
    str(Path(sys.argv[1], "signs.sqlite3")),
    secret="the same puzzles in every run",
    clock=lambda: NOON,
    rules=Rules(game="futoshiki", level="expert", guest_requests_per_minute=10_000),
)
site.mount("/signs", create_app(signs))
marks = Referee(
    str(Path(sys.argv[1], "marks.sqlite3")), clock=lambda: NOON, rules=Rules(game="hitori")
)
site.mount("/marks", create_app(marks))
lines = Referee(
    str(Path(sys.argv[1], "lines.sqlite3")), clock=lambda: NOON, rules=Rules(game="slitherlink")
)
site.mount("/lines", create_app(lines))
times = [NOON]
moving = Referee(
    str(Path(sys.argv[1], "moving.sqlite3")),
    clock=lambda: times[-1],
    mailer=outbox.append,
    link_url=f"{base}/moving/sign-in",
)
moving.operator.create_event("letters", "Letters", NOON, closes, game="sudoku", variant="16x16")
site.mount("/moving", create_app(moving))


@site.post("/clock")
def set_clock(to: datetime) -> None:
    """Sets the clock of the referee at /moving."""
    times.append(to)


@site.get("/link")
def link() -> str:
    """The link in the latest mail."""
    return outbox[-1].link


@site.post("/solve")
def solve(view: dict[str, Any]) -> list[str]:
    """The moves that solve a board."""
    return list(seedcore.game(view["game"]).solve(seedcore.from_dict(view)).moves)


print(base, flush=True)
uvicorn.Server(uvicorn.Config(site, log_level="warning")).run([listener])

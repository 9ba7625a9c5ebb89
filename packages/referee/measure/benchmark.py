"""The leaderboard at two sizes, and a bounded load on a server that this starts on loopback.

It uses SQLite, and PostgreSQL too if ``SEEDPUZZLES_POSTGRES`` is set.
"""

import hashlib
import json
import os
import random
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection
from typing import Any, NamedTuple

import sqlalchemy as sa

import seedcore
from seedpuzzles.bench import Comparison, Contender
from seedpuzzles.referee import Referee, boards
from seedpuzzles.referee.storage import tables
from seedpuzzles.referee.storage.database import Database
from seedpuzzles.referee.times import DAY

POSTGRES = os.environ.get("SEEDPUZZLES_POSTGRES")
BACKENDS = ["SQLite", "PostgreSQL"] if POSTGRES else ["SQLite"]
READS = 20
REQUESTS, MOST_SECONDS, CONNECTIONS, PATIENCE = 2000, 8, 16, 30


@contextmanager
def _empty(backend: str) -> Iterator[str]:
    if backend == "SQLite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/referee.sqlite3"
        return
    schema = f"bench_{secrets.token_hex(8)}"
    url = sa.make_url(str(POSTGRES)).set(drivername="postgresql+psycopg")
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        try:
            inside = url.update_query_dict({"options": f"-csearch_path={schema}"})
            yield inside.render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")


@contextmanager
def _populated(backend: str, size: int) -> Iterator[str]:
    """Players whose last right answer is up to five days old. The first have sessions."""
    now, chance = round(time.time() * 1000), random.Random(size)
    rows: dict[sa.Table, list[dict[str, Any]]] = {
        table: [] for table in (tables.players, tables.standings, tables.sessions)
    }
    for player in range(1, size + 1):
        texts = dict.fromkeys(("nickname", "nickname_key", "email", "mailbox"), f"p{player}")
        rows[tables.players].append({"id": player, "status": "active", "created": now, **texts})
        last, streak = now // DAY - chance.randrange(6), 1 + int(chance.expovariate(0.2))
        results = {last - back: chance.randrange(30_000, 900_000) for back in range(streak)}
        rows[tables.standings] += boards.projection(player, {**results}, now)
        if player <= REQUESTS:
            token = hashlib.sha256(f"session{player}".encode()).hexdigest()
            rows[tables.sessions].append({"token": token, "player": player, "expires": now + DAY})
    with _empty(backend) as url:
        with closing(Database(url)) as db, db.write() as connection:
            for table in list(rows):
                connection.execute(table.insert(), rows.pop(table))
                if backend == "PostgreSQL":  # As autovacuum does within a minute.
                    connection.exec_driver_sql(f"ANALYZE {table.name}")
        yield url


def _reader(referee: Referee, name: str) -> Contender:
    def read() -> None:
        for _ in range(READS):
            if len(referee.boards.daily()) != 50:
                raise RuntimeError("the leaderboard is not full")

    read()
    return Contender(name, read, READS)


def comparisons() -> Iterator[Comparison]:
    """The first page with 100,000 players, against the same with 10,000."""
    for backend in BACKENDS:
        with _populated(backend, 100_000) as large, _populated(backend, 10_000) as small:
            for when, days in (("today", 0), ("when all streaks have lapsed", 4)):
                clock = partial(float, time.time() + days * DAY / 1000)
                with Referee(large, clock=clock) as ours, Referee(small, clock=clock) as peer:
                    yield Comparison(
                        f"{backend}: 100,000 players, {when}",
                        _reader(ours, "100,000 players"),
                        _reader(peer, "10,000 players"),
                        target=0.5,
                        rounds=15,
                    )


class _Request(NamedTuple):
    method: str
    path: str
    player: int
    body: str | None = None


def _send(connection: HTTPConnection, request: _Request) -> bytes:
    headers = {
        "Authorization": f"Bearer session{request.player}",
        "Referee-Visitor": f"browser{request.player:012}",
        "Content-Type": "application/json",
    }
    connection.request(request.method, request.path, request.body, headers)
    response = connection.getresponse()
    body = response.read()
    if response.status != 200:
        raise RuntimeError(f"{request.path} gave {response.status}: {body.decode()}")
    return body


def _ask(port: int, request: _Request) -> Any:
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        return json.loads(_send(connection, request))


@contextmanager
def _server(url: str) -> Iterator[int]:
    command = [sys.executable, "-m", "seedpuzzles.cli", "serve", "--port", "0", "--workers", "2"]
    environment = {k: v for k, v in os.environ.items() if not k.startswith("REFEREE_")}
    environment["REFEREE_DATABASE"] = url
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            first = server.stderr.readline() if server.stderr else ""
            if not (found := re.search(r"127\.0\.0\.1:(\d+),", first)):
                raise RuntimeError(f"the server did not start: {first}")
            for _ in range(100):
                with suppress(ConnectionError):
                    _ask(int(found[1]), _Request("GET", "/puzzles", 1))
                    break
                time.sleep(0.2)
            time.sleep(3)  # For the second worker.
            yield int(found[1])
        finally:
            server.terminate()


def _load(port: int, requests: Sequence[_Request]) -> tuple[float, dict[int, float]]:
    """Requests a second, and each answered player's wait in milliseconds.

    A connection sends its next request when it has the answer to its last, until time is up.
    """
    start, waits = time.perf_counter(), {}

    def work(first: int) -> None:
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
            for request in requests[first::CONNECTIONS]:
                if (sent := time.perf_counter()) > start + MOST_SECONDS:
                    return
                _send(connection, request)
                waits[request.player] = 1000 * (time.perf_counter() - sent)

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        list(pool.map(work, range(CONNECTIONS)))
    return len(waits) / (time.perf_counter() - start), waits


def figures() -> Iterator[str]:
    """Requests a second, with 10,000 players in the database."""
    yield "| Database | Request | Sent | A second | Median | 99th percentile |"
    yield "|---" * 6 + "|"
    for backend in BACKENDS:
        with _populated(backend, 10_000) as url, _server(url) as port:
            key = _ask(port, _Request("GET", "/puzzles", 1))["dailies"][0]["key"]
            view = _ask(port, _Request("POST", f"/puzzles/{key}/start", 1))["view"]
            moves = seedcore.game(view["game"]).solve(seedcore.from_dict(view)).moves
            players = list(range(1, REQUESTS + 1))
            for name, method, path, body in (
                ("leaderboard", "GET", "/leaderboard", None),
                ("schedule", "GET", "/puzzles", None),
                ("start", "POST", f"/puzzles/{key}/start", None),
                ("Check", "POST", f"/puzzles/{key}/check", json.dumps({"answer": moves})),
                ("own page, with rank", "GET", "/me", None),
            ):
                requests = [_Request(method, path, player, body) for player in players]
                rate, waits = _load(port, requests)
                if name == "start":  # Only those who have started can check.
                    players = list(waits)
                cuts = statistics.quantiles(waits.values(), n=100, method="inclusive")
                cells = f"{len(waits):,} | {rate:,.0f} | {cuts[49]:.0f} ms | {cuts[98]:.0f} ms"
                yield f"| {backend} | {name} | {cells} |"

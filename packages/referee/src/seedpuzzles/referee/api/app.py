"""Puts the routes and guards together."""

import re
from collections.abc import Sequence

from anyio import CapacityLimiter
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from seedcore import Unsupported
from seedcore.errors import quoted
from seedpuzzles.referee import __version__
from seedpuzzles.referee.api import account, operating, page, play, problems
from seedpuzzles.referee.api.arrivals import Arrivals
from seedpuzzles.referee.api.callers import PLAYER_HEADER, VISITOR_HEADER
from seedpuzzles.referee.api.guard import Guard
from seedpuzzles.referee.referee import Referee
from seedpuzzles.referee.rules import strong

_DESCRIPTION = """\
Scored daily puzzles with streaks and a leaderboard.

Every refusal is a `Problem`, whose `code` is for programs and whose `message` is for people.
"""


def create_app(
    referee: Referee, *, operator_token: str | None = None, cors_origins: Sequence[str] = ()
) -> FastAPI:
    """The API of a referee. It has no start-up step, so it works mounted at any path.

    Without an ``operator_token``, the operator's routes refuse everybody. Pages of the
    ``cors_origins``, such as ``https://example.org``, may call it from a browser.
    """
    if isinstance(cors_origins, str):
        raise Unsupported("cors_origins is a list of origins, not one text")
    for origin in cors_origins:
        if not re.fullmatch(r"\*|https?://[a-z0-9.:\[\]-]+", origin):
            raise Unsupported(
                f"an origin is like https://example.org, with no path; not {quoted(origin)}"
            )
    app = FastAPI(
        title="Seedpuzzles referee",
        version=__version__,
        description=_DESCRIPTION,
        redoc_url=None,
        redirect_slashes=False,  # A redirect would be built from the Host header.
        generate_unique_id_function=lambda route: route.name,
        responses=problems.RESPONSES,
    )
    app.state.referee = referee
    app.state.arrivals = Arrivals()
    app.state.operator_token = None
    if operator_token is not None:
        app.state.operator_token = strong("the operator's token", operator_token)
    # A slow mail server must not hold the threads that Checks are waiting for.
    app.state.mail_threads = CapacityLimiter(4)
    for router in (play.router, account.router, operating.router, page.router):
        app.include_router(router)
    problems.install(app)
    app.add_middleware(Guard)
    if cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=cors_origins,
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["Authorization", "Content-Type", PLAYER_HEADER, VISITOR_HEADER],
            expose_headers=["Retry-After", VISITOR_HEADER],
        )
    return app

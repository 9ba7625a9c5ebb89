"""Who is calling: dependencies that the routes share."""

import hmac
import re
import secrets
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Header, Path, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict

from seedpuzzles.referee.boards import DEEPEST_PAGE, LONGEST_PAGE
from seedpuzzles.referee.errors import Forbidden, NotSignedIn
from seedpuzzles.referee.records import Player, Visitor
from seedpuzzles.referee.referee import Referee

VISITOR_HEADER = "Referee-Visitor"
PLAYER_HEADER = "Referee-Player"
VISITOR_COOKIE = "referee_visitor"
_VISITOR = r"^[A-Za-z0-9_-]{16,64}$"
_YEAR = 365 * 24 * 3600

_session = HTTPBearer(scheme_name="session", description="From POST /sessions.", auto_error=False)
_operator = HTTPBearer(scheme_name="operator", description="The host's own.", auto_error=False)
_Bearer = HTTPAuthorizationCredentials | None


class Body(BaseModel):
    """A request's JSON. A misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


@dataclass(frozen=True)
class _Paging:
    limit: int
    offset: int


@dataclass(frozen=True)
class Caller:
    """A session, and the player whose it is taken to be."""

    token: str
    shown: str | None

    def player(self, referee: Referee) -> Player:
        """Looks the session up."""
        return referee.accounts.player(self.token, self.shown)


# These do no I/O, and are async so that they need no thread.
async def _referee(request: Request) -> Referee:
    referee: Referee = request.app.state.referee
    return referee


async def _paging(
    limit: Annotated[int, Query(ge=1, le=LONGEST_PAGE)] = 50,
    offset: Annotated[int, Query(ge=0, le=DEEPEST_PAGE)] = 0,
) -> _Paging:
    return _Paging(limit, offset)


async def _visitor(
    request: Request,
    response: Response,
    header: Annotated[
        str | None,
        Header(
            alias=VISITOR_HEADER,
            pattern=_VISITOR,
            description="Stands for this browser. A page of another origin, which gets no cookie, "
            "keeps the value from the response header of this name and sends it back.",
        ),
    ] = None,
) -> Visitor:
    # Another site's form could otherwise plant a cookie whose clock is already running.
    if request.headers.get("sec-fetch-mode") == "navigate":
        raise Forbidden("this route is for scripts, and not for HTML forms")
    cookie = request.cookies.get(VISITOR_COOKIE, "")
    token = cookie if re.fullmatch(_VISITOR, cookie) else header or secrets.token_urlsafe(18)
    response.headers[VISITOR_HEADER] = token
    secure = request.scope["scheme"] == "https"
    response.set_cookie(VISITOR_COOKIE, token, _YEAR, secure=secure, httponly=True, samesite="lax")
    # Callers of unknown origin share one limit, rather than have none.
    return Visitor(token, request.client.host if request.client else "unknown")


async def _optional_caller(
    bearer: Annotated[_Bearer, Depends(_session)],
    shown: Annotated[
        str | None,
        Header(
            alias=PLAYER_HEADER,
            max_length=1000,
            description="The nickname that the page shows, percent-encoded. If the session is "
            "another player's, nothing is done, and the code is `other_player`.",
        ),
    ] = None,
) -> Caller | None:
    if bearer is None and shown is not None:
        raise NotSignedIn("that player is no longer signed in here: sign in again")
    return Caller(bearer.credentials, shown and unquote(shown)) if bearer else None


async def _caller(caller: Annotated[Caller | None, Depends(_optional_caller)]) -> Caller:
    if caller is None:
        raise NotSignedIn("sign in, and send the session as 'Authorization: Bearer TOKEN'")
    return caller


async def operator_only(request: Request, bearer: Annotated[_Bearer, Depends(_operator)]) -> None:
    """Refuses all but the holder of the operator's token."""
    expected: str | None = request.app.state.operator_token
    if expected is None:
        raise Forbidden("this server has no operator's token set", "no_operator")
    if not (bearer and hmac.compare_digest(bearer.credentials.encode(), expected.encode())):
        raise NotSignedIn("this needs the operator's token", "not_operator")


TheReferee = Annotated[Referee, Depends(_referee)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
TheCaller = Annotated[Caller, Depends(_caller)]
OptionalCaller = Annotated[Caller | None, Depends(_optional_caller)]
Paging = Annotated[_Paging, Depends(_paging)]
Key = Annotated[
    str, Path(max_length=40, description="A daily's date, as 2026-12-25, or an event's name.")
]

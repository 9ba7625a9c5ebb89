"""The operator's routes."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path
from pydantic import AwareDatetime, Field

from seedpuzzles.referee.api.callers import Body, Key, Paging, TheReferee, operator_only
from seedpuzzles.referee.operating import LONGEST_NAME, LONGEST_REASON
from seedpuzzles.referee.records import Action, Flag, Flagged, Listing, Profile
from seedpuzzles.referee.shelf import EVENT_KEY

router = APIRouter(prefix="/operator", tags=["operator"], dependencies=[Depends(operator_only)])

Nickname = Annotated[str, Path(max_length=100)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]


class Grounds(Body):
    """What the log will say."""

    reason: str = Field(min_length=1, max_length=LONGEST_REASON)
    by: Name = "operator"


class Reset(Grounds):
    """Which results to strike."""

    key: str | None = Field(None, max_length=40)
    """One puzzle; without it, every right answer of the player's."""


class NewEvent(Body):
    """An extra puzzle with its own window and board."""

    key: str = Field(pattern=f"^{EVENT_KEY}$")
    title: Name
    opens_at: AwareDatetime
    closes_at: AwareDatetime
    game: str | None = None
    """By default, the game of the dailies."""
    variant: str | None = None
    level: str | None = None
    edition: int | Literal["latest"] | None = None
    """By default that of the dailies, if the game is theirs."""
    puzzle: str | None = None
    """The operator's own, in any text that the game reads. It must have one solution."""
    by: Name = "operator"


@router.get("/flags")
def flagged(referee: TheReferee, page: Paging, flag: Flag | None = None) -> list[Flagged]:
    """Right answers with a flag, newest first."""
    return referee.operator.flagged(flag, limit=page.limit, offset=page.offset)


@router.get("/log")
def log(referee: TheReferee, page: Paging) -> list[Action]:
    """What operators have done, newest first."""
    return referee.operator.log(limit=page.limit, offset=page.offset)


@router.get("/players/{nickname}")
def inspect_player(nickname: Nickname, referee: TheReferee) -> Profile:
    """A player's standing and latest tries."""
    return referee.operator.profile(nickname)


@router.post("/players/{nickname}/reset", status_code=204)
def reset_score(nickname: Nickname, body: Reset, referee: TheReferee) -> None:
    """Strikes one result or all. A struck try counts as wrong, and is not given back."""
    referee.operator.reset_score(nickname, body.key, reason=body.reason, by=body.by)


@router.post("/players/{nickname}/remove", status_code=204)
def remove_player(nickname: Nickname, body: Grounds, referee: TheReferee) -> None:
    """Takes a player off every board."""
    referee.operator.remove(nickname, reason=body.reason, by=body.by)


@router.post("/players/{nickname}/restore", status_code=204)
def restore_player(nickname: Nickname, body: Grounds, referee: TheReferee) -> None:
    """Puts a removed player back."""
    referee.operator.restore(nickname, reason=body.reason, by=body.by)


@router.post("/players/{nickname}/close", status_code=204)
def close_account(nickname: Nickname, body: Grounds, referee: TheReferee) -> None:
    """Ends an account for good, and keeps its address out."""
    referee.operator.close(nickname, reason=body.reason, by=body.by)


@router.post("/days/{key}/excuse", status_code=204)
def excuse_day(key: Key, body: Grounds, referee: TheReferee) -> None:
    """Lets every streak pass over a daily that was missed, as after an outage."""
    referee.operator.excuse_day(key, reason=body.reason, by=body.by)


@router.post("/events", status_code=201)
def create_event(body: NewEvent, referee: TheReferee) -> Listing:
    """Adds an event. Its title and window are public at once."""
    return referee.operator.create_event(**body.model_dump())


@router.post("/events/{key}/cancel", status_code=204)
def cancel_event(key: Key, body: Grounds, referee: TheReferee) -> None:
    """Deletes an event that has not opened."""
    referee.operator.cancel_event(key, reason=body.reason, by=body.by)

"""The routes of puzzles and boards."""

from anyio import to_thread
from fastapi import APIRouter, Request
from pydantic import Field

from seedpuzzles.referee.api.callers import (
    Body,
    Key,
    OptionalCaller,
    Paging,
    TheCaller,
    TheReferee,
    TheVisitor,
)
from seedpuzzles.referee.records import (
    Advice,
    Answer,
    Board,
    Coaching,
    EventPlace,
    Feedback,
    Place,
    Preview,
    Schedule,
    Verdict,
)

router = APIRouter()


class Submission(Body):
    """An answer."""

    answer: list[str] | str
    """Moves such as `r1c3.left=2`, the rows of a grid, or any text that the game reads."""


class Position(Body):
    """How far a player has got."""

    entries: list[str] | str = ""
    """In any form that an answer has."""


class Progress(Position):
    """How far a player has got, with what they have ruled out."""

    removed: list[str] = Field(default_factory=list)
    """Moves that are ruled out, such as the `removes` of earlier lessons."""


@router.get("/puzzles", tags=["puzzles"])
def schedule(referee: TheReferee) -> Schedule:
    """The dailies, events and practice puzzles on offer. It has no boards and starts no clock."""
    return referee.schedule()


@router.get("/puzzles/{key}", tags=["puzzles"], openapi_extra={"security": [{}]})
def preview(key: Key, referee: TheReferee, caller: OptionalCaller, visitor: TheVisitor) -> Preview:
    """A puzzle's rules, and whether the caller's clock is running already. It starts no clock."""
    return referee.scored.preview(key, visitor, caller.player(referee) if caller else None)


# Whatever shows a board is a POST, so that no prefetch or embedded image can start a clock.
@router.post("/puzzles/{key}/start", tags=["scored"])
def start(key: Key, referee: TheReferee, caller: TheCaller, visitor: TheVisitor) -> Board:
    """Gives the board. The first call starts the clock, and later ones resume the same try."""
    return referee.scored.start(caller.player(referee), key, visitor)


@router.post("/puzzles/{key}/check", tags=["scored"])
async def check(
    key: Key,
    body: Submission,
    request: Request,
    referee: TheReferee,
    caller: TheCaller,
    visitor: TheVisitor,
) -> Verdict:
    """Marks the answer and locks the try, right or wrong. A 422 or a 429 does not use it up.

    After a 503, send the same answer again: it is timed by its first arrival.
    """
    with request.app.state.arrivals.of(referee.now(), caller.token, key, body.answer) as arrived:

        def mark() -> Verdict:
            player = caller.player(referee)
            return referee.scored.check(player, key, body.answer, visitor, arrived=arrived)

        return await to_thread.run_sync(mark)


@router.post("/puzzles/{key}/unscored", tags=["unscored"], openapi_extra={"security": [{}]})
def fetch_unscored(
    key: Key, referee: TheReferee, caller: OptionalCaller, visitor: TheVisitor
) -> Board:
    """Gives the board to anyone.

    If the puzzle is open, this starts the clock of whoever is signed in, or signs in later in this
    browser.
    """
    player = caller.player(referee) if caller else None
    return referee.unscored.fetch(key, visitor, player)


@router.post("/puzzles/{key}/unscored/check", tags=["unscored"])
def check_unscored(
    key: Key, body: Submission, referee: TheReferee, visitor: TheVisitor
) -> Feedback:
    """Says which rules an answer breaks, once the puzzle has closed."""
    return referee.unscored.check(key, body.answer, visitor)


@router.post("/puzzles/{key}/unscored/hint", tags=["unscored"])
def hint(key: Key, body: Position, referee: TheReferee, visitor: TheVisitor) -> Advice:
    """Gives a next move and its reason, in a practice puzzle."""
    return referee.unscored.hint(key, body.entries, visitor)


@router.post("/puzzles/{key}/unscored/coach", tags=["unscored"])
def coach(key: Key, body: Progress, referee: TheReferee, visitor: TheVisitor) -> Coaching:
    """Gives one deduction with all its stages and pictures, in a practice puzzle."""
    return referee.unscored.coach(key, body.entries, body.removed, visitor)


@router.get("/puzzles/{key}/answer", tags=["puzzles"])
def answer(key: Key, referee: TheReferee) -> Answer:
    """A released puzzle's id and solution."""
    return referee.unscored.answer(key)


@router.get("/leaderboard", tags=["boards"])
def leaderboard(referee: TheReferee, page: Paging) -> list[Place]:
    """Players by streak, then by lower combined time."""
    return referee.boards.daily(limit=page.limit, offset=page.offset)


@router.get("/events/{key}/leaderboard", tags=["boards"])
def event_leaderboard(key: Key, referee: TheReferee, page: Paging) -> list[EventPlace]:
    """An event's right answers, fastest first."""
    return referee.boards.event(key, limit=page.limit, offset=page.offset)

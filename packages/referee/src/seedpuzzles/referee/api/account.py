"""The routes of a player's own account."""

from anyio import to_thread
from fastapi import APIRouter, Request

from seedpuzzles.referee.api.callers import Body, TheCaller, TheReferee, TheVisitor
from seedpuzzles.referee.records import Profile, Session

router = APIRouter(tags=["account"])


class LinkRequest(Body):
    """Where to send a sign-in link."""

    email: str
    nickname: str | None = None
    """To register with, if the address has no account. It can also be given with the token."""


class SignIn(Body):
    """What a mailed link holds."""

    token: str
    """What follows `#token=` in the link."""
    nickname: str | None = None
    """Needed after the codes `nickname_needed` and `nickname_taken`, which leave the link good."""


@router.post("/links", status_code=204)
async def send_link(
    body: LinkRequest, request: Request, referee: TheReferee, visitor: TheVisitor
) -> None:
    """Mails a one-use link. The answer is the same whether or not the address has an account."""
    send, threads = referee.accounts.send_link, request.app.state.mail_threads
    await to_thread.run_sync(send, body.email, body.nickname, visitor, limiter=threads)


@router.post("/sessions", status_code=201)
def sign_in(body: SignIn, referee: TheReferee, visitor: TheVisitor) -> Session:
    """Trades a link's token for a session."""
    return referee.accounts.sign_in(body.token, body.nickname, visitor)


@router.delete("/me/session", status_code=204)
def sign_out(referee: TheReferee, caller: TheCaller, everywhere: bool = False) -> None:
    """Ends this session, or all of the player's."""
    referee.accounts.sign_out(caller.token, everywhere=everywhere, shown=caller.shown)


@router.get("/me")
def profile(referee: TheReferee, caller: TheCaller) -> Profile:
    """The player's standing, rank and latest tries."""
    return referee.accounts.profile(caller.player(referee))


@router.delete("/me", status_code=204)
def delete_account(referee: TheReferee, caller: TheCaller) -> None:
    """Erases the account, with its address, sessions and results."""
    referee.accounts.delete(caller.player(referee))

"""Registering, signing in and leaving."""

import hashlib
import secrets
from urllib.parse import urlsplit

from sqlalchemy import Connection, delete, insert, select

from seedcore import Unsupported
from seedcore.errors import quoted
from seedpuzzles.referee import boards, names, streaks, times
from seedpuzzles.referee.context import AnyRow, Context, account, named, playing
from seedpuzzles.referee.errors import Conflict, Invalid, NotSignedIn
from seedpuzzles.referee.mail import Mail, Mailer
from seedpuzzles.referee.records import Player, Profile, Session, Visitor
from seedpuzzles.referee.scored import to_try
from seedpuzzles.referee.sightings import Sightings
from seedpuzzles.referee.storage.tables import links, players, puzzles, sessions, tries

_TRIES_SHOWN = 30


def _hash(token: str) -> str:
    """A token has 256 random bits, so a plain hash cannot be reversed."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _taken(advice: str = "") -> Conflict:
    return Conflict(f"that nickname is taken{advice}", "nickname_taken")


def link_page(url: str) -> str:
    """The address of the page that a mailed link opens, once it is seen to be one."""
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not url.isprintable() or "#" in url or " " in url:
        raise Unsupported(f"the link's page is an http(s) URL without a #, not {quoted(url)}")
    return url


def profile(connection: Connection, row: AnyRow, context: Context) -> Profile:
    """An account's standing and latest tries."""
    now, rules = context.now(), context.rules
    own = select(tries, puzzles.c.closes).join_from(tries, puzzles).where(tries.c.player == row.id)
    latest = connection.execute(own.order_by(puzzles.c.opens.desc()).limit(_TRIES_SHOWN)).all()
    found = boards.results(connection, row.id)
    return Profile(
        row.nickname,
        row.status,
        boards.standing(found, now, rules),
        boards.rank(connection, row.id, now, rules),
        [to_try(one, one.closes, now) for one in latest],
        [str(times.to_date(day)) for day in streaks.at_stake(found, now // times.DAY)],
    )


class Accounts:
    """Players and their sessions."""

    def __init__(self, context: Context, mailer: Mailer, link_url: str) -> None:
        self._context, self._mailer, self._link_url = context, mailer, link_url
        self._sightings = Sightings(context)

    def _mailbox(self, email: str) -> str:
        return self._context.mark("mailbox", names.mailbox(email))

    def send_link(
        self, email: str, nickname: str | None = None, visitor: Visitor | None = None
    ) -> None:
        """Mails a one-use link, which signs in, or registers an address that has no account.

        The caller cannot tell which: both do the same work and raise the same errors. So a taken
        nickname is refused even to its owner, who needs none to sign in.
        """
        context, rules = self._context, self._context.rules
        email = names.address(email)
        mailbox, life = self._mailbox(email), rules.link_minutes * times.MINUTE
        if nickname is not None:
            nickname = names.nickname(nickname)
            context.limit_guest(visitor)
            with context.db.read() as connection:
                same = players.c.nickname_key == names.nickname_key(nickname)
                if connection.execute(select(players.c.id).where(same)).first():
                    raise _taken(". If it is yours, leave it out: your address alone signs you in")
        # The span is a link's life, so whoever uses up the limit leaves the owner a good link.
        limits = [("mails to this address", mailbox, rules.links_per_address, life)]
        if visitor and visitor.address:
            network = names.network(visitor.address)
            limits.insert(
                0, ("mails from this network", network, rules.links_per_network, times.HOUR)
            )
        for limit in limits:
            context.limit(*limit)
        token = secrets.token_urlsafe(32)
        with context.db.write() as connection:
            owner = connection.execute(select(players).where(players.c.mailbox == mailbox)).first()
            # Another spelling of a mailbox may be somebody else's, so mail goes to the known one.
            email = (owner and owner.email) or email
            link = {"token": _hash(token), "email": email, "mailbox": mailbox, "nickname": nickname}
            connection.execute(insert(links), link | {"expires": context.now() + life})
        if owner:
            purpose = f"sign in as {owner.nickname}"
        else:
            purpose = f"register as {nickname}" if nickname else "register"
        url = f"{self._link_url}#token={token}"  # No log or Referer has what follows a #.
        text = (
            f"To {purpose}, open this link:\n\n{url}\n\n"
            f"It works once, within {rules.link_minutes} minutes.\n"
            "If you did not ask for it, ignore this mail.\n"
        )
        try:
            self._mailer(Mail(email, "Your sign-in link", text, url))
        except Exception:
            # No mail came, so the owner must be able to ask again.
            with context.db.write() as connection:
                connection.execute(delete(links).where(links.c.token == _hash(token)))
                for what, who, *_ in limits:
                    context.refund(connection, what, who)
            raise

    def sign_in(
        self, token: str, nickname: str | None = None, visitor: Visitor | None = None
    ) -> Session:
        """Trades a link's token for a session, and ends the address's other links.

        A new player's ``nickname`` replaces the one given to ``send_link``. If there is none, or
        it has been taken since, the link stays good for another go.
        """
        context = self._context
        context.limit_guest(visitor)
        now, session = context.now(), secrets.token_urlsafe(32)
        expires = now + context.rules.session_days * times.DAY
        refusal = NotSignedIn("the link is used or out of date: ask for another", "bad_link")
        with context.db.write() as connection:
            good = (links.c.token == _hash(token)) & (links.c.expires > now)
            # One statement takes all of the mailbox's links, so two of them cannot both win.
            mailbox = select(links.c.mailbox).where(good).correlate(None).scalar_subquery()
            spent = delete(links).where(links.c.mailbox == mailbox).returning(links)
            taken = connection.execute(spent).all()
            link = next((row for row in taken if row.token == _hash(token)), None)
            if link is None:
                raise refusal
            own = select(players).where(players.c.mailbox == link.mailbox).with_for_update()
            owner = connection.execute(own).first()
            if owner is None:
                if (nickname := nickname or link.nickname) is None:
                    raise Invalid("choose a nickname to register", "nickname_needed")
                owner = self._add(connection, nickname, link.email)
            if playing(owner).email != link.email:
                raise refusal
            row = {"token": _hash(session), "player": owner.id, "expires": expires}
            connection.execute(insert(sessions), row)
            self._sightings.claim(connection, owner.id, visitor, now)
        return Session(session, owner.nickname, times.to_datetime(expires))

    def _add(self, connection: Connection, nickname: str, email: str) -> AnyRow:
        nickname = names.nickname(nickname)
        fresh = {
            "nickname": nickname,
            "nickname_key": names.nickname_key(nickname),
            "email": email,
            "mailbox": self._mailbox(email),
            "status": "active",
            "created": self._context.now(),
        }
        add = self._context.db.insert(players).on_conflict_do_nothing().returning(players)
        if row := connection.execute(add, fresh).first():
            return row
        if connection.execute(select(players).where(players.c.mailbox == fresh["mailbox"])).first():
            raise Conflict("that address has an account", "address_taken")
        raise _taken()

    def create(self, nickname: str, email: str) -> Player:
        """Registers a player without mail, for a host that has a sign-in of its own."""
        email = names.address(email)
        with self._context.db.write() as connection:
            row = self._add(connection, nickname, email)
        return Player(row.id, row.nickname)

    def find(self, nickname: str) -> Player:
        """The player with a nickname. This proves nothing about who is asking."""
        with self._context.db.read() as connection:
            row = named(connection, nickname)
        return Player(row.id, row.nickname)

    def player(self, token: str, shown: str | None = None) -> Player:
        """The player whose session this is.

        ``shown`` is the nickname of the player for whom the caller means to act. A page gives it,
        as another tab may have signed in as somebody else since the page was drawn.
        """
        query = select(players.c.id, players.c.nickname).join_from(sessions, players)
        good = (sessions.c.token == _hash(token)) & (sessions.c.expires > self._context.now())
        with self._context.db.read() as connection:
            row = connection.execute(query.where(good)).first()
        if row is None:
            raise NotSignedIn("the session is unknown or out of date: sign in again")
        if shown is not None and names.nickname_key(shown) != names.nickname_key(row.nickname):
            cause = f"this browser is now signed in as {row.nickname}, so nothing was done"
            raise Conflict(cause, "other_player")
        return Player(*row)

    def sign_out(self, token: str, *, everywhere: bool = False, shown: str | None = None) -> None:
        """Ends a session, or all of its player's. ``shown`` is as in ``player``."""
        player = self.player(token, shown)
        which = sessions.c.player == player.id if everywhere else sessions.c.token == _hash(token)
        with self._context.db.write() as connection:
            connection.execute(delete(sessions).where(which))

    def profile(self, player: Player) -> Profile:
        """A player's own standing, rank and latest tries."""
        with self._context.db.read() as connection:
            return profile(connection, account(connection, player, lock=False), self._context)

    def delete(self, player: Player) -> None:
        """Erases an account with its address, sessions and results.

        A keyed hash of the address stays until the puzzles that it started have closed, so that
        registering again gives no second try.
        """
        with self._context.db.write() as connection:
            mailbox = account(connection, player, lock=False).mailbox
            # Links are locked before their account, here as in signing in.
            connection.execute(delete(links).where(links.c.mailbox == mailbox))
            account(connection, player)
            self._sightings.by_leaver(connection, player.id, mailbox, self._context.now())
            connection.execute(delete(players).where(players.c.id == player.id))

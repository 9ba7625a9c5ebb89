"""Sign-in mail, and two ways to deliver it."""

import logging
import os
import re
import sys
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias
from urllib.parse import unquote_to_bytes, urlsplit

from seedcore import Unsupported
from seedcore.errors import quoted
from seedpuzzles.referee.errors import Unavailable

if TYPE_CHECKING:
    import smtplib

_PORTS = {"smtp": 587, "smtps": 465}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_PERMANENT = 500
"""An SMTP status below this asks for another try later."""


@dataclass(frozen=True)
class Mail:
    """A sign-in mail. A host that words its own needs only ``to`` and ``link``."""

    to: str
    subject: str
    text: str
    link: str


Mailer: TypeAlias = Callable[[Mail], object]


def print_mail(mail: Mail) -> None:
    """Prints a mail on standard output. Whoever reads it there can sign in as its recipient."""
    text = f"To: {mail.to}\nSubject: {mail.subject}\n\n{mail.text}"
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"  # On Windows, often a code page.
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)


class SmtpMailer:
    """Sends through ``smtp://user:password@host:587`` or ``smtps://user:password@host:465``.

    ``smtp`` insists on STARTTLS, except with a server on loopback. Certificates are verified.
    """

    def __init__(self, url: str, sender: str, *, timeout: float = 10.0) -> None:
        from email.headerregistry import Address

        from email_validator import validate_email

        try:
            self._url = urlsplit(url)
            usual = _PORTS[self._url.scheme]
            self._port = self._url.port or usual
            self._host = (self._url.hostname or "").encode("idna").decode()
        except (KeyError, ValueError):
            self._host = ""
        if not self._host:  # The URL may hold a password, so the message leaves it out.
            raise Unsupported("a mail server is smtp://[user:password@]host[:port], or smtps://")
        # The library refuses a name that is not ASCII, unless it stands in quotes.
        named = re.fullmatch(r'\s*"?([^"<>@]*?)"?\s*<([^<>]*)>\s*', sender)
        quotable = f'"{named[1]}" <{named[2]}>' if named and named[1] else sender
        try:
            read = validate_email(quotable, allow_display_name=True, check_deliverability=False)
            self._sender = Address(read.display_name or "", read.local_part, read.ascii_domain)
        except ValueError as error:
            raise Unsupported(
                f"a sender is like 'Puzzles <puzzles@example.org>', not {quoted(sender)}. {error}"
            ) from None
        self._timeout = timeout

    def __call__(self, mail: Mail) -> None:
        """Sends one mail, or raises ``Unavailable`` and logs the cause.

        A recipient that is refused for good is only logged, like a bounce. An error would tell a
        stranger whether the mail went to the spelling that they typed, or to that of an account.
        """
        import smtplib

        log = logging.getLogger(__package__)
        failure = Unavailable("the mail could not be sent; try later", "mail_failed")
        try:
            self._send(mail)
        except smtplib.SMTPRecipientsRefused as error:
            status = error.recipients[mail.to][0]  # The reply's text has the address.
            log.error("%s refused a recipient with status %d", self._host, status)
            if status < _PERMANENT:
                raise failure from None
        except OSError as error:
            log.error("mail through %s failed: %s", self._host, error)
            raise failure from error

    def _send(self, mail: Mail) -> None:
        import smtplib
        import ssl
        from email.message import EmailMessage
        from email.utils import formatdate, make_msgid

        message = EmailMessage()
        message["From"], message["To"], message["Subject"] = self._sender, mail.to, mail.subject
        message["Date"] = formatdate(usegmt=True)
        message["Message-ID"] = make_msgid(domain=self._sender.domain)
        message["Auto-Submitted"] = "auto-generated"
        message.set_content(mail.text)

        place = self._host, self._port, self._sender.domain
        server: smtplib.SMTP
        if self._url.scheme == "smtps":
            trust = ssl.create_default_context()
            server = smtplib.SMTP_SSL(*place, timeout=self._timeout, context=trust)
        else:
            server = smtplib.SMTP(*place, timeout=self._timeout)
        with server:
            if self._url.scheme == "smtp" and self._host not in _LOOPBACK:
                server.starttls(context=ssl.create_default_context())
            if self._url.username:
                _log_in(server, self._url.username, self._url.password or "")
            server.send_message(message, self._sender.addr_spec, [mail.to])


def _log_in(server: "smtplib.SMTP", *credentials: str) -> None:
    """Takes a user and a password as a URL has them."""
    import smtplib

    user, password = (unquote_to_bytes(os.fsencode(part)) for part in credentials)
    if (user + password).isascii():
        server.login(user.decode(), password.decode())
        return
    # smtplib sends only ASCII, though both mechanisms take any bytes.
    server.ehlo_or_helo_if_needed()
    if "PLAIN" in server.esmtp_features.get("auth", "").upper().split():
        mechanism, answers = "PLAIN", [b"\0".join([b"", user, password])]
    else:
        mechanism, answers = "LOGIN", [user, password]
    status, reply = server.docmd("AUTH", mechanism)
    while status == 334 and answers:
        status, reply = server.docmd(b64encode(answers.pop(0)).decode())
    if status != 235:
        raise smtplib.SMTPAuthenticationError(status, reply)

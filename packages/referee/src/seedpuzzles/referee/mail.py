"""Sign-in mail, and two ways to deliver it."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias
from urllib.parse import unquote, urlsplit

from seedcore import Unsupported
from seedcore.errors import quoted
from seedpuzzles.referee.errors import Unavailable

_PORTS = {"smtp": 587, "smtps": 465}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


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
        try:
            named = validate_email(sender, allow_display_name=True, check_deliverability=False)
            self._sender = Address(named.display_name or "", named.local_part, named.ascii_domain)
        except ValueError as error:
            raise Unsupported(
                f"a sender is like 'Puzzles <puzzles@example.org>', not {quoted(sender)}. {error}"
            ) from None
        self._timeout = timeout

    def __call__(self, mail: Mail) -> None:
        """Sends one mail, or raises ``Unavailable`` and logs the cause.

        A refused recipient is only logged, like a bounce. An error would tell a stranger whether
        the mail went to the spelling that they typed, or to that of an account.
        """
        import smtplib

        log = logging.getLogger(__package__)
        try:
            self._send(mail)
        except smtplib.SMTPRecipientsRefused as error:
            status = error.recipients[mail.to][0]  # The reply's text has the address.
            log.error("%s refused a recipient with status %d", self._host, status)
        except OSError as error:
            log.error("mail through %s failed: %s", self._host, error)
            raise Unavailable("the mail could not be sent; try later", "mail_failed") from error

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
                server.login(unquote(self._url.username), unquote(self._url.password or ""))
            server.send_message(message, self._sender.addr_spec, [mail.to])

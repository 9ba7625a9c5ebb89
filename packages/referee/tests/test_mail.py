"""Mail, through an SMTP server that the test starts on loopback."""

import asyncio
import email.policy
import socket
import ssl
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from seedcore import Unsupported
from seedpuzzles.referee import Mail, Referee, SmtpMailer, mail

from .support import refused

SENDER = "Puzzles <puzzles@example.org>"
MAIL = Mail("ada@example.org", "Hello", "text", "")


@contextmanager
def smtp(implicit_tls=None, reply="250 OK", **options):
    received = []

    async def recipient(server, session, envelope, address, _):
        envelope.rcpt_tos.append(address)
        return reply

    async def data(server, session, envelope):
        received.append(envelope)
        return "250 OK"

    handler = SimpleNamespace(handle_RCPT=recipient, handle_DATA=data)
    listener, stop = socket.create_server(("127.0.0.1", 0)), threading.Event()

    async def run():
        async with await asyncio.get_running_loop().create_server(
            lambda: SMTP(handler, hostname="test", **options), sock=listener, ssl=implicit_tls
        ):
            await asyncio.to_thread(stop.wait)
            await asyncio.sleep(0.1)  # For the last connection to close.

    thread = threading.Thread(target=asyncio.run, args=[run()])
    thread.start()
    try:
        yield f"127.0.0.1:{listener.getsockname()[1]}", received
    finally:
        stop.set()
        thread.join()


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's context, whose authority is trusted; and loopback is treated as any other host."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setattr(mail, "_LOOPBACK", ())
    return context


def test_a_mailed_link_signs_in():
    with smtp() as (place, received):
        mailer = SmtpMailer(f"smtp://{place}", SENDER)
        with Referee(":memory:", mailer=mailer) as referee:
            referee.accounts.send_link("ada@example.org", "Zoë")
            (envelope,) = received
            message = email.message_from_bytes(envelope.content, policy=email.policy.SMTP)
            token = message.get_content().partition("#token=")[2].split()[0]
            assert referee.accounts.sign_in(token).nickname == "Zoë"
    assert (envelope.mail_from, envelope.rcpt_tos) == ("puzzles@example.org", ["ada@example.org"])
    assert (message["From"], message["To"]) == (SENDER, "ada@example.org")
    assert envelope.content.isascii()


def test_by_default_the_link_is_printed(capsys):
    with Referee(":memory:") as referee:
        referee.accounts.send_link("ada@example.org", "Ada")
        token = capsys.readouterr().out.partition("#token=")[2].split()[0]
        assert referee.accounts.sign_in(token).nickname == "Ada"


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_the_password_goes_over_tls(tls, scheme):
    logins = []

    def authenticator(server, session, envelope, mechanism, login):
        logins.append((*login, server.transport.get_extra_info("ssl_object") is not None))
        return AuthResult(success=True)

    how = {"tls_context" if scheme == "smtp" else "implicit_tls": tls}
    with smtp(authenticator=authenticator, auth_require_tls=False, **how) as (place, received):
        SmtpMailer(f"{scheme}://me:p%40ss@{place}", SENDER)(MAIL)
    assert (logins, len(received)) == ([(b"me", b"p@ss", True)], 1)


@pytest.mark.parametrize("offered", [False, True])
def test_nothing_is_sent_without_tls_that_can_be_trusted(tls, monkeypatch, caplog, offered):
    monkeypatch.delenv("SSL_CERT_FILE")
    with smtp(tls_context=tls if offered else None) as (place, received), refused("mail_failed"):
        SmtpMailer(f"smtp://{place}", SENDER)(MAIL)
    assert received == []
    assert ("CERTIFICATE_VERIFY_FAILED" if offered else "STARTTLS") in caplog.text


def test_a_refused_recipient_is_logged_without_the_address_and_the_caller_learns_nothing(caplog):
    with smtp(reply="550 No ada@example.org here") as (place, _):
        SmtpMailer(f"smtp://{place}", SENDER)(MAIL)
    logged = [record.message for record in caplog.records if record.name == "seedpuzzles.referee"]
    assert logged == ["127.0.0.1 refused a recipient with status 550"]


def test_a_recipient_that_is_put_off_is_a_failure():
    with smtp(reply="451 Try later") as (place, _), refused("mail_failed"):
        SmtpMailer(f"smtp://{place}", SENDER)(MAIL)


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("without", ["PLAIN", "LOGIN"])
def test_a_password_may_hold_any_letter(without):
    def authenticator(server, session, envelope, mechanism, login):
        return AuthResult(success=tuple(login) == (b"me", "pä€".encode()), handled=False)

    options = {"auth_require_tls": False, "auth_exclude_mechanism": [without]}
    with smtp(authenticator=authenticator, **options) as (place, received):
        for password in ("pä€", "p%C3%A4%E2%82%AC"):
            SmtpMailer(f"smtp://me:{password}@{place}", SENDER)(MAIL)
        with refused("mail_failed"):
            SmtpMailer(f"smtp://me:wröng@{place}", SENDER)(MAIL)
    assert len(received) == 2


@pytest.mark.parametrize("name", ["Rätsel des Tages", '"Café, Inc."', "数独", "Puzzles, Inc."])
def test_a_sender_may_have_any_name(name):
    with smtp() as (place, received):
        SmtpMailer(f"smtp://{place}", f"{name} <puzzles@example.org>")(MAIL)
    (sender,) = email.message_from_bytes(received[0].content, policy=email.policy.SMTP)[
        "From"
    ].addresses
    assert (sender.display_name, sender.addr_spec) == (name.strip('"'), "puzzles@example.org")


def test_a_silent_server_times_out():
    with socket.create_server(("127.0.0.1", 0)) as silent, refused("mail_failed"):
        SmtpMailer(f"smtp://127.0.0.1:{silent.getsockname()[1]}", SENDER, timeout=0.1)(MAIL)


@pytest.mark.parametrize(
    "url", ["host", "http://me:hunter2@host:25", "smtp://me:hunter2@host:x", "smtp://"]
)
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(Unsupported, match="a mail server is") as caught:
        SmtpMailer(url, SENDER)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("sender", ["", "me", "me@", "a@example.org\nBcc: b", "a@a.org, b@a.org"])
def test_a_bad_sender_is_refused(sender):
    with pytest.raises(Unsupported, match="a sender is"):
        SmtpMailer("smtp://127.0.0.1", sender)

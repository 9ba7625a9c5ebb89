"""What Windows does differently, imitated wherever the tests run."""

import errno
import io
import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest

import seedcore
from seedpuzzles.cli import app
from seedpuzzles.referee.mail import Mail, print_mail


def command(*words, cwd):
    """Runs with a code page for its pipes, and with any file in a default encoding an error."""
    strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    words = [sys.executable, *strict, "-m", "seedpuzzles.cli", *words]
    return subprocess.check_output(words, cwd=cwd, env=env).decode()


def test_the_command_writes_utf8_under_a_code_page(tmp_path):
    plan = 'title = "数独"\r\n[[puzzles]]\r\ngame = "lightsout"\r\npool = 1\r\n'
    (tmp_path / "plan.toml").write_bytes(plan.encode("utf-16"))  # As PowerShell's > writes it.
    said = command("bank", "build", "plan.toml", "-o", "数独.db", "--workers", "1", cwd=tmp_path)
    assert said.startswith("数独.db: 1 puzzle")


def test_a_printed_mail_keeps_its_link_under_a_code_page(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    print_mail(Mail(to="a@example.org", subject="Sign in", text="Zoë 李: LINK", link="LINK"))
    assert sys.stdout.buffer.getvalue().decode("cp1252").rstrip().endswith(r"Zoë \u674e: LINK")


@pytest.mark.parametrize(
    ("platform", "name", "closed"),
    [("win32", None, True), ("win32", "what?.txt", False), ("linux", None, False)],
)
def test_an_invalid_argument_is_a_closed_pipe_on_windows(monkeypatch, platform, name, closed):
    monkeypatch.setattr(sys, "platform", platform)
    assert app._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", name)) == closed


@pytest.mark.parametrize("year", [1900, 9000])
def test_a_rollover_outside_the_years_of_the_system_clock(year):
    now = datetime(year, 6, 1, 12, tzinfo=UTC)
    assert seedcore.next_rollover("UTC+2", now) == datetime(year, 6, 1, 22, tzinfo=UTC)


def test_games_and_tools_import_without_what_only_posix_has():
    program = """
import importlib, os, signal, sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"]))
for name in "SIGKILL SIGSTOP SIGHUP SIGPIPE SIGALRM SIGUSR1 setitimer".split():
    vars(signal).pop(name, None)
for name in "killpg setsid sched_getaffinity sched_setaffinity".split():
    vars(os).pop(name, None)
import seedcore
for name in ("bank.command", "bench.command", "book.command", "referee.command", "cli"):
    importlib.import_module("seedpuzzles." + name)
print(len([seedcore.game(name) for name in seedcore.games()]))
"""
    assert int(subprocess.check_output([sys.executable, "-c", program])) == len(seedcore.games())

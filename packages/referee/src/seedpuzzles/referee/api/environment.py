"""A referee and its app, from ``REFEREE_`` variables."""

import difflib
import os
import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from fastapi import FastAPI

from seedcore import Unsupported
from seedcore.documents import integer
from seedpuzzles.referee.api.app import create_app
from seedpuzzles.referee.mail import SmtpMailer
from seedpuzzles.referee.referee import Referee
from seedpuzzles.referee.rules import Rules

PREFIX = "REFEREE_"
_OF_REFEREE = ("database", "secret", "link_url")
_OTHERS = ("operator_token", "cors_origins", "smtp_url", "mail_from")
# What Kubernetes sets for a service whose name is referee, or starts so. A bare PORT with a number
# is a person's attempt at a setting.
_OF_A_SERVICE = re.compile(
    r"\w*_(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)\w*=|PORT=(tcp|udp|sctp)://)"
)


def _settings(environment: Mapping[str, str]) -> dict[str, str]:
    """Refuses a misspelt or empty variable, which would fall back on a default unnoticed."""
    known = [*_OF_REFEREE, *_OTHERS, *(field.name for field in fields(Rules))]
    variables = {PREFIX + name.upper(): name for name in known}
    found = {}
    for variable, value in environment.items():
        if not variable.startswith(PREFIX) or _OF_A_SERVICE.match(f"{variable}={value}"):
            continue
        if variable not in variables:
            (nearest,) = difflib.get_close_matches(variable, variables, 1, 0)
            raise Unsupported(f"{variable} is no setting; the nearest is {nearest}")
        if not value.strip():
            raise Unsupported(f"{variable} is empty: give it a value, or unset it")
        found[variables[variable]] = value.strip()
    return found


def from_environment(environment: Mapping[str, str] | None = None) -> FastAPI:
    """The app that ``seedpuzzles serve`` runs, for any ASGI server that takes a factory.

    Its referee is ``app.state.referee``.
    """
    found = _settings(os.environ if environment is None else environment)
    chosen: dict[str, Any] = {
        field.name: integer(PREFIX + field.name.upper(), text, 1) if field.type is int else text
        for field in fields(Rules)
        if (text := found.get(field.name))
    }
    options: dict[str, Any] = {name: found[name] for name in _OF_REFEREE if name in found}
    if "smtp_url" in found:
        for name in ("mail_from", "link_url"):
            if name not in found:
                raise Unsupported(f"{PREFIX}SMTP_URL needs {PREFIX}{name.upper()} too")
        options["mailer"] = SmtpMailer(found["smtp_url"], found["mail_from"])
    referee = Referee(rules=Rules(**chosen), **options)
    origins = found.get("cors_origins", "").replace(",", " ").split()
    try:
        return create_app(referee, operator_token=found.get("operator_token"), cors_origins=origins)
    except Unsupported:
        referee.close()
        raise

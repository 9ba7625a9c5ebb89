"""``seedpuzzles serve``."""

import argparse
import os
import socket
import sys
from collections.abc import Sequence

from seedcore.arguments import whole_number
from seedpuzzles.cli.output import UsageError
from seedpuzzles.cli.tools import Parser

_FLAGS = {
    "database": "a SQLite file or a postgresql:// URL; default: referee.sqlite3",
    "game": "any deduction game; default: trigon",
    "variant": "default: by the game's daily rule",
    "level": "default: by the game's daily rule",
    "edition": "a number, or latest; default: the earliest that has the variant and level",
    "combined_time": "all, or streak for the times of the current streak only; default: all",
    "link_url": "the page that a mailed link opens; default: this server's /sign-in",
    "cors_origins": "the origins whose pages may call the API, with commas between",
}

_EPILOG = """\
Each option from --database on is also a variable, such as REFEREE_DATABASE.
Secrets are variables only, since a process list shows options:
  REFEREE_SECRET          makes the puzzles; default: a random one, kept in the database
  REFEREE_OPERATOR_TOKEN  opens the operator's routes
  REFEREE_SMTP_URL        smtp://user:password@host:587; default: print the mail here
  REFEREE_MAIL_FROM       such as 'Puzzles <puzzles@example.org>'
"""


def _parser() -> Parser:
    parser = Parser(
        prog="seedpuzzles serve",
        description=serve.__doc__,
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="processes; default: 1")
    parser.add_argument(
        "--proxies",
        default="127.0.0.1,::1",
        metavar="ADDRESSES",
        help="whose X-Forwarded-For is believed; default: 127.0.0.1,::1",
    )
    parser.add_argument("--root-path", default="", metavar="PATH", help="what a proxy strips")
    parser.add_argument("--access-log", action="store_true", help="print a line a request")
    for name, text in _FLAGS.items():
        parser.add_argument(
            f"--{name.replace('_', '-')}", metavar=name.split("_")[-1].upper(), help=text
        )
    return parser


def _free(host: str, port: int) -> int:
    """The port, once it is seen to be free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise UsageError(f"cannot listen on {host}, port {port}: {cause}") from None


def serve(arguments: Sequence[str]) -> bool:
    """Run a daily competition with streaks and a leaderboard, as a page and an HTTP API."""
    options = _parser().parse_args(arguments)
    workers = whole_number("--workers", options.workers, 1, 64)
    port = _free(options.host, whole_number("--port", options.port, 0, 65535))
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(options.host, options.host)
    base = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    import uvicorn

    from seedpuzzles.referee.api.environment import PREFIX, from_environment

    # Workers are new processes, which learn everything from the environment.
    for name in _FLAGS:
        if (value := getattr(options, name)) is not None:
            os.environ[PREFIX + name.upper()] = value
    prints_mail = f"{PREFIX}SMTP_URL" not in os.environ
    if prints_mail:
        os.environ.setdefault(f"{PREFIX}LINK_URL", f"{base}/sign-in")
    app = from_environment()  # Once here, so that a bad setting is one line and not a crash loop.
    with app.state.referee:
        print(f"The referee is at {base}, and its API is described at /docs.", file=sys.stderr)
        if prints_mail:
            print("There is no mail server, so sign-in links are printed here.", file=sys.stderr)
        uvicorn.run(
            app if workers == 1 else "seedpuzzles.referee.api:from_environment",
            factory=workers > 1,
            host=options.host,
            port=port,
            workers=workers,
            forwarded_allow_ips=options.proxies,
            root_path=options.root_path,
            access_log=options.access_log,
            log_level="info" if options.access_log else "warning",
            server_header=False,
        )
    return True

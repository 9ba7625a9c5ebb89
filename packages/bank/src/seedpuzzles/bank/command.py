"""``seedpuzzles bank build|check|stats|export``."""

import os
import sys
import time
from argparse import Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

import seedcore
from seedcore import endings
from seedcore.arguments import listed, whole_number
from seedcore.pdf import GRIDS
from seedpuzzles.bank import Bank, Entry, build, by_effort, check, read_plan
from seedpuzzles.bank.exports import WRITERS, booklet
from seedpuzzles.bank.exports.tables import inert_json
from seedpuzzles.bank.storage import refuse_same
from seedpuzzles.bank.workers import Progress
from seedpuzzles.cli.output import UsageError, complain
from seedpuzzles.cli.tools import Parser, secret_in

_LOG_SECONDS = 30
_EXAMPLES = """\
examples:
  seedpuzzles bank build plan.toml -o site.db
  seedpuzzles bank build plan.toml -o site.db --extend --secret-env SITE_SECRET
  seedpuzzles bank check site.db
  seedpuzzles bank stats site.db --plot techniques.png
  seedpuzzles bank export site.db --format site -o public/puzzles --to today
  seedpuzzles bank export site.db -o book.pdf --pool --game kakuro --limit 50 --paper letter
"""


def bank(arguments: Sequence[str]) -> bool:
    """Build, check and export banks of puzzles."""
    options = _parser().parse_args(arguments)
    return bool(options.run(options))


def _parser() -> Parser:
    parser = Parser(
        prog="seedpuzzles bank",
        description=bank.__doc__,
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[Namespace], bool]) -> Parser:
        added = commands.add_parser(run.__name__[1:], help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        if run is not _build:
            added.add_argument("bank", help="a file that `build` made")
        return added

    building, checking, stats, export = map(command, (_build, _check, _stats, _export))
    building.add_argument("plan", help="a TOML file")
    building.add_argument("-o", "--output", metavar="BANK", help="default: the plan's name, .db")
    building.add_argument(
        "--extend", action="store_true", help="keep the bank's puzzles, and add the plan's new ones"
    )
    building.add_argument(
        "--secret-env", metavar="NAME", help="the variable with a secret that hides the new days"
    )
    checking.add_argument("--all", action="store_true", help="also what has not changed")
    for each in (building, checking):
        where = each.add_mutually_exclusive_group()
        where.add_argument("--workers", type=int, metavar="N", help="default: all cores")
        where.add_argument("--scheduler", metavar="ADDRESS", help="of a Dask cluster")

    stats.add_argument("--format", choices=("text", "json"), type=str.lower, default="text")
    stats.add_argument("--plot", metavar="FILE", help="also draw a .png, .svg or .pdf")
    export.add_argument(
        "-o", "--output", required=True, metavar="PATH", help="a site's is a folder"
    )
    export.add_argument(
        "--format", choices=WRITERS, type=str.lower, help="default: by the ending of PATH"
    )
    export.add_argument(
        "--order", choices=("bank", "effort"), type=str.lower, help="default: bank, day by day"
    )
    export.add_argument(
        "--replace", action="store_true", help="a site may replace that of another bank"
    )
    export.add_argument("--paper", choices=booklet.PAPERS, type=str.lower, help="default: a4")
    export.add_argument("--per-page", choices=GRIDS, type=int, help="default: 2")
    export.add_argument("--font", metavar="FILE", help="a .ttf for what Roboto lacks")
    for each in (stats, export):
        choice = each.add_argument_group("choosing puzzles")
        for name in ("game", "variant", "level"):
            choice.add_argument(f"--{name}", action="append", help="several with commas")
        choice.add_argument("--from", dest="first", metavar="DAY", help="YYYY-MM-DD or today")
        choice.add_argument("--to", dest="last", metavar="DAY", help="the last day to include")
        choice.add_argument("--tz", default="UTC", help="whose today: UTC, local or Europe/Rome")
        choice.add_argument("--pool", action="store_true", help="only those without a day")
        choice.add_argument("--limit", type=int, metavar="N", help="only the first N")
    return parser


@contextmanager
def _progress() -> Iterator[Progress]:
    """A bar on a terminal, and elsewhere a line every half minute."""
    bar: Any = None
    logged = time.monotonic()

    def draw(done: int, total: int) -> None:
        nonlocal bar
        if bar is None:
            from tqdm import tqdm

            style: dict[str, Any] = {"unit": " puzzles", "delay": 0.5, "leave": False}
            bar = tqdm(total=total, initial=done, smoothing=0.02, **style)
        bar.update(done - bar.n)

    def log(done: int, total: int) -> None:
        nonlocal logged
        if time.monotonic() - logged >= _LOG_SECONDS:
            logged = time.monotonic()
            print(f"{done:,} of {total:,} puzzles", file=sys.stderr)

    try:
        yield draw if sys.stderr.isatty() else log
    finally:
        if bar is not None:
            bar.close()


def _where(options: Namespace) -> dict[str, Any]:
    if options.scheduler is not None:
        return {"scheduler": options.scheduler}
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return {"workers": (cores or 1) if options.workers is None else options.workers}


def _build(options: Namespace) -> bool:
    """Make the bank of a plan, finish one that was cut off, or extend one."""
    plan, secret = read_plan(options.plan), secret_in(options.secret_env)
    path = options.output or Path(options.plan).with_suffix(".db").name
    if not os.path.exists(path):  # A bank that is there goes on, whatever its name.
        endings.require(path, "sqlite")
    with _progress() as progress:
        report = build(
            plan, path, progress=progress, extend=options.extend, secret=secret, **_where(options)
        )
    print(f"{path}: {report}")
    return True


def _check(options: Namespace) -> bool:
    """Verify again whatever has changed, be it a puzzle or the checking code."""
    with _progress() as progress:
        report = check(options.bank, everything=options.all, progress=progress, **_where(options))
    for fault in report.faults:
        complain(fault)
    print(f"{options.bank}: {report}")
    return bool(report)


def _chosen(bank: Bank, options: Namespace) -> Iterator[Entry]:
    series = bank.plan._all_series
    on_offer = {
        "game": [one.game for one in series],
        "variant": [name for one in series for name in (one.variant, one.fallback) if name],
        "level": [one.level for one in series],
    }
    wanted = {}
    for key, names in on_offer.items():
        if given := getattr(options, key):
            wanted[key] = {name.strip().lower() for name in ",".join(given).split(",")}
            if unknown := wanted[key] - set(names):
                known = listed(dict.fromkeys(names))
                raise UsageError(f"the bank has no {key} {min(unknown)!r}; it has {known}")
    today = seedcore.today(options.tz)
    first, last = (today if day == "today" else day for day in (options.first, options.last))
    entries = bank.entries(first_day=first, last_day=last, dated=False if options.pool else None)
    entries = (e for e in entries if all(getattr(e, key) in wanted[key] for key in wanted))
    if options.limit is not None:
        entries = islice(entries, whole_number("--limit", options.limit, 1))
    if (found := next(entries, None)) is None:
        plan = bank.plan
        days = f"its days are {plan.first_day} to {plan.last_day}" if plan.first_day else ""
        raise UsageError(f"no puzzle of the bank fits that choice; {days or 'it has no days'}")
    return chain([found], entries)


def _stats(options: Namespace) -> bool:
    """Count the puzzles by game and level, and the share that use each technique."""
    with Bank.open(options.bank) as opened:
        stats = opened.stats(_chosen(opened, options))
    if options.plot:
        refuse_same(options.plot, options.bank)
        stats.plot(options.plot)
    sys.stdout.flush()
    text = inert_json(stats.to_dict()) if options.format == "json" else f"{stats}\n".encode()
    sys.stdout.buffer.write(text)
    return True


def _export(options: Namespace) -> bool:
    """Write JSON Lines, CSV, Parquet, the files of a static site, or a PDF booklet."""
    layout = {name: getattr(options, name) for name in ("format", "paper", "per_page", "font")}
    if options.format and not os.path.isdir(options.output):
        endings.require(options.output, options.format, chosen=True)
    if options.order == "effort" and options.format == "site":
        raise UsageError("a site's files go by days and pools, so they cannot go by effort")
    with Bank.open(options.bank) as opened:
        chosen = _chosen(opened, options)
        entries = by_effort(chosen) if options.order == "effort" else chosen
        count = opened.export(options.output, entries, replace=options.replace, **layout)
    print(f"{options.output}: {count:,} puzzle{'s' * (count > 1)}", file=sys.stderr)
    return True

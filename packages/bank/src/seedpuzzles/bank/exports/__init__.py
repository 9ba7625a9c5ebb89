"""Writing entries in the forms that sites, printers and researchers use."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from seedcore import Unsupported
from seedcore.arguments import listed
from seedcore.errors import quoted
from seedpuzzles.bank.entries import Entry
from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.exports import booklet, site, tables
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.storage import PathLike

WRITERS: Mapping[str, Callable[..., None]] = {
    "jsonl": tables.write_jsonl,
    "csv": tables.write_csv,
    "parquet": tables.write_parquet,
    "pdf": booklet.write,
    "site": site.write,
}


def write(
    plan: Plan,
    entries: Iterable[Entry],
    path: PathLike,
    form: str | None,
    layout: Mapping[str, Any],
    holds: site.Holds | None,
) -> int:
    """Writes the entries, and gives their number. ``holds`` guards another bank's site."""
    name = Path(path).suffix[1:] if form is None else form
    if not isinstance(name, str) or name.lower() not in WRITERS:
        cause = f"no format {quoted(form)}" if form else f"no format fits {Path(path).name!r}"
        raise Unsupported(f"{cause}: give one of {listed(WRITERS)}")
    if layout and name.lower() != "pdf":
        raise Unsupported(f"only a PDF takes {listed(layout)}")
    if name.lower() == "site":
        layout = {"holds": holds}
    source, count = iter(entries), 0
    if (first := next(source, None)) is None:
        raise BankError("there are no puzzles to export")

    def counted() -> Iterator[Entry]:
        nonlocal count
        for entry in chain([first], source):
            if not isinstance(entry, Entry):
                raise Unsupported(
                    f"an export takes a bank's entries, not {quoted(entry)}; "
                    "`seedpuzzles book` prints puzzles of your own"
                )
            count += 1
            yield entry

    WRITERS[name.lower()](plan, counted(), Path(path), **layout)
    return count

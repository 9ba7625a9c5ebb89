"""Static files for a site: one a day and one a pool, with the solutions in a folder apart."""

import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TypeAlias

from seedcore.files import replacing
from seedpuzzles.bank.entries import Entry
from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.exports.tables import inert_json
from seedpuzzles.bank.plans import Plan

FORMAT = 1

_INDEX = "index.json"
_OURS = re.compile(r"(days|pool)/[a-z0-9][a-z0-9.-]*\.json")
_LEFT_OVER = re.compile(r"\.part-\w{8}|\.[a-z0-9.-]+\.json\.[0-9a-f]{16}\.part")

Holds: TypeAlias = Callable[[str, str], bool]
"""Whether the bank has the puzzle with a key and an id."""


def write(plan: Plan, entries: Iterator[Entry], folder: Path, holds: Holds | None) -> None:
    """Takes the place of an earlier export in the folder, and touches no other file.

    With ``holds``, that export must be of the same bank.
    """
    earlier = _earlier(folder / _INDEX)
    # Nothing is put in place until every entry has been read, and no draft is ever public.
    with tempfile.TemporaryDirectory(prefix="seedpuzzles-site-") as scratch:
        draft = Path(scratch)
        names = set(_draft(plan, entries, draft))
        for name in _with_solutions(names - earlier):
            if (folder / name).exists() and not _is_ours(folder / name):
                raise BankError(f"{folder / name} is no file of an export, and would be lost")
        for name in sorted(earlier | names):
            if holds and _is_another_banks(folder / name, holds):
                raise BankError(
                    f"{folder / name} has puzzles of another bank, which would be lost: "
                    "export to another folder, or allow it with --replace"
                )
        _tidy(folder)
        for name in [*_with_solutions(names), _INDEX]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with replacing(folder / name) as file:
                file.write((draft / name).read_bytes())
    for name in _with_solutions(earlier - names):
        (folder / name).unlink(missing_ok=True)


def _is_another_banks(file: Path, holds: Holds) -> bool:
    if not file.exists():
        return False
    try:
        puzzles = json.loads(file.read_bytes())["puzzles"]
        return not all(holds(str(puzzle["key"]), str(puzzle["id"])) for puzzle in puzzles)
    except (ValueError, TypeError, LookupError):
        return False  # Whatever damaged it, no puzzle is left in it to lose.


def _tidy(folder: Path) -> None:
    """Removes the drafts of exports that were killed, which may hold solutions."""
    for pattern in (".*", "days/.*", "pool/.*", "solutions/*/.*"):
        for path in folder.glob(pattern):
            if _LEFT_OVER.fullmatch(path.name):
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _with_solutions(names: set[str]) -> list[str]:
    return [prefix + name for name in sorted(names) for prefix in ("", "solutions/")]


def _is_ours(file: Path) -> bool:
    """Whether a file is from an export that was killed before it wrote its index."""
    return file.read_bytes().startswith(b'{"format":%d,"title":' % FORMAT)


def _earlier(index: Path) -> set[str]:
    """The files of the export that is there already."""
    if not index.exists():
        return set()
    try:
        data = json.loads(index.read_bytes())
        if data["format"] > FORMAT:
            raise BankError(f"{index} has a newer format than this version writes; upgrade")
        return {name for name in [*data["days"], *data["pools"]] if _OURS.fullmatch(name)}
    except (ValueError, TypeError, LookupError):
        raise BankError(f"{index} is no file of an export, and would be lost") from None


def _draft(plan: Plan, entries: Iterator[Entry], draft: Path) -> list[str]:
    def file_of(entry: Entry) -> str:
        if entry.day:
            return f"days/{entry.day}.json"
        series = plan._slot(entry.position).series
        return f"pool/{series.game}.{series.variant}.{series.level}.json"

    head = {"format": FORMAT, "title": plan.title}
    names = []
    for name, group in groupby(entries, file_of):
        if (draft / name).exists():
            raise BankError("a site's entries must come in the order of the bank")
        puzzles = [entry.to_dict() for entry in group]
        solutions = {puzzle["id"]: puzzle.pop("solution") for puzzle in puzzles}
        day = {key: puzzles[0][key] for key in ("day", "number")}
        for file, body in (
            (draft / name, {"puzzles": puzzles}),
            (draft / "solutions" / name, {"solutions": solutions}),
        ):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(inert_json(head | day | body))
        names.append(name)
    days = [name for name in names if name.startswith("days/")]
    pools = [name for name in names if name.startswith("pool/")]
    (draft / _INDEX).write_bytes(inert_json(head | {"days": days, "pools": pools}))
    return names

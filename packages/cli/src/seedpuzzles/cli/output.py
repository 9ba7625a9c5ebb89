"""Where results, complaints and progress go."""

import argparse
import json
import os
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import IO, Any, Self

from seedcore import endings
from seedcore.arguments import listed
from seedcore.files import Draft


class UsageError(Exception):
    """The arguments make no sense together."""


def complain(message: str) -> None:
    """One line on standard error, whatever the message holds."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in message)
    print(f"seedpuzzles: {shown}", file=sys.stderr)


def to_json(data: object) -> str:
    """One line of JSON."""
    return json.dumps(data, separators=(",", ":"))


def format_of(options: argparse.Namespace) -> str:
    """The format that ``--format`` or else the ending of ``-o`` asks for, if it can be written."""
    name = options.output or ""
    if options.format:
        endings.require(name, options.format, chosen=True)
    form: str = options.format or endings.format_of(name) or "text"
    if form not in options.formats:
        books = "; `seedpuzzles bank export` can" if form in ("csv", "parquet", "pdf") else ""
        raise UsageError(
            f"{name}: this command cannot write {form}, only {listed(options.formats)}{books}"
        )
    return form


class Output:
    """Writes results as they come, with a progress bar if the work is long and on a terminal.

    A file is replaced only when the command ends with something to put in it, so a failed run
    leaves an earlier file as it was.
    """

    def __init__(
        self, options: argparse.Namespace, total: int | None = None, inputs: Iterable[str] = ()
    ) -> None:
        self._name: str | None = None if options.output == "-" else options.output
        self.format = format_of(options)
        self._pictures = self.format in ("svg", "png")
        self._numbered = self._pictures and "{n}" in (self._name or "")
        self._check_room(total or 0)
        if self.format == "png" and not self._name and sys.stdout.isatty():
            raise UsageError("a PNG is no use on a terminal: give -o FILE")
        for path in inputs:
            if self._name and _same_file(path, self._name):
                raise UsageError(f"{self._name} is an input too, and would be lost")
        self.succeeded = True
        self._written = 0
        self._file: IO[bytes] = sys.stdout.buffer
        self._draft: Draft | None = None
        self._total = total
        self._bar: Any = None

    def _check_room(self, count: int) -> None:
        joinable = not self._pictures or (self.format == "svg" and not self._name)
        if count > 1 and not joinable and not self._numbered:
            raise UsageError(f"a file holds one picture: give -o 'name-{{n}}.{self.format}'")

    def __enter__(self) -> Self:
        if self._name and not self._numbered:
            path = Path(self._name)
            try:
                if not path.exists() or path.is_file():
                    self._draft = Draft(path.resolve())
                self._file = self._draft.file if self._draft else path.open("wb")
            except OSError as error:
                raise UsageError(f"cannot write {path}: {error.strerror}") from None
        if sys.stderr.isatty():
            from tqdm import tqdm

            self._bar = tqdm(total=self._total, unit=" puzzles", delay=0.5, leave=False)
        return self

    def __exit__(self, kind: object, *_details: object) -> None:
        if self._bar is not None:
            self._bar.close()
        if self._file is sys.stdout.buffer:
            self._file.flush()
        elif self._draft is None:
            self._file.close()
        else:
            with closing(self._draft) as draft:
                if self._written and (kind is None or not draft.target.exists()):
                    draft.keep()

    def write(self, result: str) -> None:
        """One result, already in the format; for PNG, as SVG."""
        self._check_room(self._written + 1)
        if self.format == "png":
            from seedcore.svg import to_png

            data = to_png(result)
        else:
            gap = "\n" if self.format == "text" and self._written and "\n" in result else ""
            data = f"{gap}{result}\n".encode()
        self._written += 1
        if self._numbered:
            Path(str(self._name).replace("{n}", str(self._written))).write_bytes(data)
        elif self._bar is not None and self._file.isatty():
            self._clear_bar()
            self._file.write(data)
            self._file.flush()
        else:
            self._file.write(data)
        self._advance()

    def fail(self, message: str) -> None:
        """Reports one bad item. The others go on."""
        self.succeeded = False
        self._clear_bar()
        self._file.flush()
        complain(message)
        self._advance()

    def estimate(self, share: float) -> None:
        """Sets the bar's total from the share of the input that the results so far cover."""
        if self._bar is not None and share > 0:
            self._bar.total = round(self._bar.n / share)

    def _clear_bar(self) -> None:
        if self._bar is not None:
            self._bar.clear()

    def _advance(self) -> None:
        if self._bar is not None:
            self._bar.update()


def _same_file(one: str, other: str) -> bool:
    return os.path.isfile(one) and os.path.isfile(other) and os.path.samefile(one, other)

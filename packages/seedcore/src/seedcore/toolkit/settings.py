"""Reading a TOML file that a person wrote, such as a bank's plan or a book."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from seedcore import documents, reading, registry
from seedcore.arguments import listed, whole_number
from seedcore.errors import PuzzleError, Unsupported, quoted
from seedcore.game import AnyGame

MAX_TEXT = 200
MAX_FILE = 100_000
MAX_LINE = 1_000
"""A dotted key costs tomllib the square of its length in memory."""


@contextmanager
def at(kind: type[PuzzleError], place: object) -> Iterator[None]:
    """Turns any fault into a tool's own kind of error, which says where it is."""
    try:
        yield
    except PuzzleError as error:
        raise kind(f"{place}: {error}") from None


def read(source: reading.Source | Mapping[str, Any], newest: int) -> Mapping[str, Any]:
    """A file's data, or the same as a mapping. Its ``format`` must be at most ``newest``."""
    data = source if isinstance(source, Mapping) else _toml(source)
    # Before the keys, as a newer format may have keys that this one lacks.
    version = documents.integer("format", documents.fields(data, "it").get("format", newest), 1)
    if version > newest:
        raise Unsupported(f"format {version} is newer than this version reads; upgrade")
    return data


def _toml(source: reading.Source) -> dict[str, Any]:
    lines = reading.whole(reading.lines(source), "the file", MAX_FILE)
    for number, line in lines:
        if len(line) > MAX_LINE:
            raise Unsupported(f"line {number} has over {MAX_LINE:,} characters")
    try:
        return tomllib.loads("\n".join(line for _, line in lines))
    except (ValueError, RecursionError) as error:
        raise Unsupported(f"not TOML: {error}") from None


def table(
    data: object, keys: Sequence[str], *required: str, top: Sequence[str] = ()
) -> dict[str, Any]:
    """A table with no other keys than these. ``top`` are those of the file itself."""
    if not isinstance(data, Mapping):
        raise Unsupported(f"expected a table of {listed(keys)}, not {quoted(data)}")
    for key in documents.fields(data, "it"):
        if key not in keys:
            if close := get_close_matches(key, keys, 1):
                advice = f"did you mean {close[0]!r}?"
            elif key in top:
                advice = "it belongs at the top of the file, above every [table]"
            else:
                advice = f"the keys are {listed(keys)}"
            raise Unsupported(f"unknown key {quoted(key)}; {advice}")
    return documents.fields(data, "it", *required)


def tables(data: Mapping[str, Any], key: str) -> Sequence[object]:
    """The items of ``[[key]]``."""
    if not (found := data.get(key)) or not isinstance(found, list | tuple):
        raise Unsupported(f"it needs at least one [[{key}]] table, in double brackets")
    return found


def text(key: str, value: object, most: int = MAX_TEXT) -> str:
    """One line that can be shown."""
    if not isinstance(value, str):
        raise Unsupported(f"{key} must be text in quotes, not {quoted(value)}")
    if "\ufffd" in value:
        raise Unsupported(f"{key} has a character that cannot be read: save the file as UTF-8")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in value):
        raise Unsupported(f"{key} must be one line with no control character: {quoted(value)}")
    if not 0 < len(value := unicodedata.normalize("NFC", value).strip()) <= most:
        raise Unsupported(f"{key} must have 1 to {most} characters, not {len(value)}")
    return value


def name(key: str, value: object) -> str:
    """A name of ours, in any letter case."""
    return text(key, value).lower()


def game(value: object) -> AnyGame:
    """An installed game. One has a name that TOML reads as a number."""
    return registry.game(name("game", str(value) if type(value) is int else value))


def count(key: str, value: object, least: int, most: int) -> int:
    """A whole number. It is never a float, as whoever types 1.000 may mean a thousand."""
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value.strip()):
        value = int(value.strip())
    return whole_number(key, value, least, most)


def switch(key: str, value: object) -> bool:
    """True or false."""
    if not isinstance(value, bool):
        raise Unsupported(f"{key} must be true or false, without quotes, not {quoted(value)}")
    return value

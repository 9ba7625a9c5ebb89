"""The envelope of a save: its version, and a checksum that shows any damage."""

import json
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from seedcore.arguments import whole_number
from seedcore.errors import DamagedSave, PuzzleError, Unsupported, quoted
from seedcore.reading import MAX_RECORD

_NEWEST = {"attempt": 2, "outcome": 2}
"""The newest format of each kind of save. One is written in the oldest that can hold it."""

_LONGEST_CAUSE = 400


def checksum(data: Mapping[str, Any]) -> str:
    """The CRC-32 of JSON data, whatever the order of its keys."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return f"{zlib.crc32(text.encode()):08x}"


def seal(kind: str, content: Mapping[str, Any], version: int = 1) -> dict[str, Any]:
    """A save of the content."""
    data = {"format": version, "kind": kind, **content}
    return data | {"checksum": checksum(data)}


@contextmanager
def damage_reported() -> Iterator[None]:
    """Turns whatever goes wrong in reading a save into ``DamagedSave``."""
    try:
        yield
    except KeyError as error:
        raise DamagedSave(f"the save is damaged: it has no {error}") from None
    except (PuzzleError, ValueError, TypeError, RecursionError) as error:
        # Python's own messages may quote the save at any length, and unescaped.
        cause = "".join(c if c.isprintable() else "?" for c in str(error)[:_LONGEST_CAUSE])
        raise DamagedSave(f"the save is damaged: {cause}") from None


def unseal(kind: str, save: Mapping[str, Any] | str | bytes) -> dict[str, Any]:
    """The content of a save that is whole, given as data or as JSON."""
    with damage_reported():
        if isinstance(save, str | bytes):
            if len(save) > MAX_RECORD:
                raise ValueError(f"it has over {MAX_RECORD:,} characters")
            save = json.loads(save.removeprefix("\ufeff") if isinstance(save, str) else save)
        if not isinstance(save, Mapping):
            raise ValueError(f"it is not an object, but {quoted(save)}")
        data = dict(save)
        version = whole_number("format", data["format"], 1)
    if version > _NEWEST[kind]:
        raise Unsupported(
            f"the save has format {version}: it is damaged, or newer than this version reads"
        )
    with damage_reported():
        if data.pop("checksum") != checksum(data):
            raise ValueError("its content does not match its checksum")
        if data["kind"] != kind:
            raise ValueError(f"it holds an {quoted(data['kind'])}, not an {kind!r}")
    return data


def texts(name: str, value: object) -> list[str]:
    """A list of strings in a save."""
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError(f"{name} must be a list of texts, not {quoted(value)}")
    return list(value)

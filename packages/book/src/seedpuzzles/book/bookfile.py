"""Reading a book from TOML."""

import glob
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from attrs import frozen

import seedcore
from seedcore import reading
from seedcore.arguments import listed
from seedcore.editions import Choice
from seedcore.errors import quoted
from seedcore.game import AnyGame
from seedcore.pdf import GRIDS
from seedcore.toolkit import settings
from seedcore.toolkit.requests import read_edition
from seedpuzzles.book.errors import BookError, at
from seedpuzzles.book.paper import ALSO, LARGE, TRIMS, USUAL, Type

FORMAT = 1
MAX_PUZZLES = 5000

_TEXTS = {"subtitle": 200, "author": 200, "publisher": 200, "isbn": 40, "copyright": 900}
"""With the most characters of each."""
_BOOK_KEYS = ("format", "title", *_TEXTS, "year", "trim", "large_print", "seed", "font", "sections")
_ANY_SECTION = ("game", "title", "level", "per_page")
_SOURCES = {
    "seeds": ("count", "variant", "technique", "edition"),
    "bank": ("count", "variant", "order"),
    "file": ("count", "order"),
    "words": ("size",),
}
_SECTION_KEYS = (*_ANY_SECTION, "bank", "file", "words", *sorted(set(sum(_SOURCES.values(), ()))))


@frozen(kw_only=True)
class Section:
    """One ``[[sections]]`` table."""

    number: int
    game: AnyGame
    source: Literal["seeds", "bank", "file", "words"]
    files: tuple[tuple[Path, str | None], ...]
    """Each with the title that it was given, if any."""
    title: str | None
    level: str | None
    variant: str | None
    technique: str | None
    edition: Choice
    count: int | None
    size: object
    per_page: int | None
    keeps_order: bool

    def __str__(self) -> str:
        return f"[[sections]] number {self.number}"


@frozen(kw_only=True)
class Book:
    """What a book's file asks for."""

    title: str
    texts: Mapping[str, str]
    """Those of subtitle, author, publisher, isbn, copyright and year that it has."""
    trim: str
    type: Type
    seed: str
    font: Path | None
    sections: tuple[Section, ...]


def read(source: reading.Source | Mapping[str, Any]) -> Book:
    """The book in a TOML file, whose paths start from its own folder, or in a mapping."""
    folder = Path(source).parent if isinstance(source, str | os.PathLike) else Path()
    table = settings.table(settings.read(source, FORMAT), _BOOK_KEYS, "title")
    title = settings.text("title", table["title"])
    if type(table.get("isbn")) is int:
        table["isbn"] = str(table["isbn"])
    texts = {key: settings.text(key, table[key], _TEXTS[key]) for key in _TEXTS if key in table}
    if "year" in table:
        texts["year"] = str(settings.count("year", table["year"], 1000, 9999))
    with at("seed"):
        seed = (
            seedcore.to_code(table["seed"]) if "seed" in table else seedcore.derive("BOOK", title)
        )
    sections = []
    for number, data in enumerate(settings.tables(table, "sections"), 1):
        with at(f"[[sections]] number {number}"):
            sections.append(_section(number, data, folder))
    if (total := sum(one.count or len(one.files) for one in sections)) > MAX_PUZZLES:
        raise BookError(f"it asks for {total:,} puzzles; a book holds {MAX_PUZZLES:,}")
    return Book(
        title=title,
        texts=texts,
        trim=_trim(table.get("trim", "6x9")),
        type=LARGE if settings.switch("large_print", table.get("large_print", False)) else USUAL,
        seed=seed,
        font=_file("font", table["font"], folder) if "font" in table else None,
        sections=tuple(sections),
    )


def _trim(value: object) -> str:
    name = re.sub(r'\s|"|in(ch(es)?)?', "", settings.name("trim", value)).replace("\u00d7", "x")
    if (name := ALSO.get(name, name)) not in TRIMS:
        raise BookError(f"trim is one of {listed([*TRIMS, *ALSO])}, not {quoted(value)}")
    return name


def _path(key: str, value: object) -> str:
    """A path that was written on Windows means the same anywhere."""
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    return settings.text(key, text, settings.MAX_LINE).replace("\\", "/")


def _file(key: str, value: object, folder: Path) -> Path:
    if not (path := folder / _path(key, value)).is_file():
        raise BookError(f"{key}: there is no file {path}")
    return path


def _files(key: str, value: object, folder: Path) -> Iterator[tuple[Path, str | None]]:
    """From a path, a pattern such as ``lists/*.txt``, a table with a title, or a list of these."""
    for item in value if isinstance(value, list | tuple) else [value]:
        if isinstance(item, Mapping) and key == "words":
            named = settings.table(item, ("file", "title"), "file", "title")
            yield _file(key, named["file"], folder), settings.text("title", named["title"])
        elif "*" in (name := _path(key, item)) and (found := glob.glob(name, root_dir=folder)):
            yield from ((_file(key, one, folder), None) for one in sorted(found))
        else:
            yield _file(key, item, folder), None


def _section(number: int, data: object, folder: Path) -> Section:
    table = settings.table(data, _SECTION_KEYS, "game", top=_BOOK_KEYS)
    game = settings.game(table["game"])
    if game.facts.hides_information:
        raise BookError(f"paper cannot reveal things in play, so {game.name} cannot be printed")
    source: Any = next((key for key in table if key in _SOURCES), "seeds")
    if others := [key for key in table if key not in (source, *_ANY_SECTION, *_SOURCES[source])]:
        origin = "seeds" if source == "seeds" else repr(source)
        raise BookError(f"puzzles that come from {origin} take no {others[0]!r}")
    files = () if source == "seeds" else tuple(_files(source, table[source], folder))
    if not (files or "count" in table):
        raise BookError("it needs a count, or puzzles from a 'file', a 'bank' or 'words'")
    per_page = settings.count("per_page", table.get("per_page", 1), 1, 99)
    if per_page not in GRIDS:
        raise BookError(f"per_page is one of {listed(GRIDS)}, not {per_page}")
    order = settings.name("order", table.get("order", "effort"))
    if order not in ("effort", "given"):
        raise BookError(f"order is effort or given, not {quoted(order)}")

    def name(key: str) -> str | None:
        return settings.name(key, table[key]) if key in table else None

    return Section(
        number=number,
        game=game,
        source=source,
        files=files,
        title=settings.text("title", table["title"]) if "title" in table else None,
        level=name("level"),
        variant=name("variant"),
        technique=name("technique"),
        edition=read_edition(table.get("edition", "latest")),
        count=settings.count("count", table["count"], 1, MAX_PUZZLES) if "count" in table else None,
        size=table.get("size"),
        per_page=per_page if "per_page" in table else None,
        keeps_order=order == "given" or source == "words",
    )

"""Lists the public interface in tests/interface.txt: names, arguments, flags and routes.

A program written against a release works in every later one, so the list only grows. A signature
that widens gains a line and keeps its old one. A change that would break a caller is refused.
"""

import contextlib
import importlib
import inspect
import io
import re
import sys
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any, cast

import seedcore
from seedpuzzles import cli, referee
from seedpuzzles.referee.api import create_app
from tooling.folders import ROOT, games

FILE = ROOT / "tests" / "interface.txt"

_MODULES = (
    "seedcore",
    "seedcore.crude",
    "seedpuzzles.bank",
    "seedpuzzles.book",
    "seedpuzzles.bench",
    "seedpuzzles.cli",
    "seedpuzzles.referee",
    "seedpuzzles.referee.api",
)
# Of other modules, only these names are promised.
_NAMES = {
    "seedcore": (
        "Game._generate Game._from_board Game._scan_text Game._start Game._solve Game._grade "
        "Game._hint Game._verify Game._count Game._variant Game._daily_rule Game._from_data "
        "Game._split_moves Puzzle._orientations State._visible"
    ),
    "seedcore.batch": "attempt checkpoint",
    "seedcore.documents": "integer",
    "seedcore.errors": "quoted",
    "seedcore.grid": "Field Layout Tally",
    "seedcore.phrases": "Phrasebook",
    "seedcore.reading": "Line Record is_comment",
    "seedcore.svg": "Drawing PAPER INK FAINT PENCIL ENTRY REASON TARGET PLACED REMOVED WRONG",
    "seedcore.testing": "Conformance",
    "seedcore.toolkit": "Toolkit",
    "seedcore.toolkit.constraints": (
        "Constraints Model by_cell columns_of numbers latin_square flags boxed_houses"
    ),
    "seedcore.toolkit.questions": "Question introduction spaced grid_reply CELL_NAMES BLANKS",
    "seedcore.toolkit.spoilers": (
        "Spoilers add_wrong_given drop_given solution_rows put where beside two_below"
    ),
    "seedpuzzles.bench.cpsat": "GAMES build count solutions",
    "seedpuzzles.cli.tools": "Parser UsageError",
    "seedpuzzles.referee.accounts": "Accounts",
    "seedpuzzles.referee.boards": "Boards",
    "seedpuzzles.referee.operating": "Operator",
    "seedpuzzles.referee.scored": "Scored",
    "seedpuzzles.referee.unscored": "Unscored",
}
# Callers construct seedcore's classes and these. The others they only receive.
_CONSTRUCTED = {
    *("Command", "Comparison", "Contender", "Seconds"),
    *("Drawing", "Phrasebook", "Record"),
    *("Constraints", "Question", "Spoilers", "Toolkit"),
    *("Referee", "Rules", "SmtpMailer", "Visitor"),
}
# What the packages' own modules call across files.
_INTERNAL = re.compile(
    r"Phrasebook\.(step|fault)|Step\.args|Conformance\.(puzzles?|game|follow_hints)"
    r"|Lexicon\.(engine|fingerprint|tag|require_\w+)|\w+\.(_|test_|pytest_)\w*"
)


def _arguments(function: Any) -> str:
    signature = inspect.signature(function)
    parameters = [
        one.replace(annotation=one.empty, default=_default(one.default))
        for one in signature.parameters.values()
        if one.name != "self"
    ]
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=...")


def _default(value: object) -> object:
    plain = value is inspect.Parameter.empty or isinstance(value, str | int | float | None)
    return value if plain else ...


def _is_function(value: object) -> bool:
    return inspect.isroutine(value) and callable(value)  # A cached property counts as a routine.


def _member(cls: type, name: str) -> str:
    value = getattr(cls, name, None)
    return f".{name}{_arguments(value) if _is_function(value) else ''}"


def _members(cls: type) -> set[str]:
    """A class's public attributes, with those that it inherits from our own classes."""
    return {
        _member(cls, name)
        for base in cls.__mro__
        if base.__module__.startswith(("seedcore", "seedpuzzles"))
        for name in (*vars(base), *inspect.get_annotations(base))
        if not _INTERNAL.fullmatch(f"{cls.__name__}.{name}")
    }


def _describe(name: str, value: Any) -> Iterator[str]:
    if not isinstance(value, type):
        yield name + _arguments(value) if _is_function(value) else name
        return
    constructed = name.count(".") == 1 or value.__name__ in _CONSTRUCTED
    plain = not constructed or inspect.isabstract(value) or issubclass(value, Exception)
    yield name if plain else name + _arguments(value)
    # What a class has in common with one of seedcore's is listed there.
    bases = (base for base in value.__mro__[1:] if base.__name__ in seedcore.__all__)
    shared = (_members(base) for base in bases if base is getattr(seedcore, base.__name__))
    yield from (name + member for member in _members(value).difference(*shared))


def _names() -> Iterator[str]:
    modules = [cast("ModuleType", seedcore.game(name)) for name in games()]
    for module in (*map(importlib.import_module, _MODULES), *modules):
        for name in module.__all__:
            yield from _describe(f"{module.__name__}.{name}", getattr(module, name))
    for path, names in _NAMES.items():
        for name in names.split():
            value: Any = importlib.import_module(path)
            for part in name.split("."):
                value = getattr(value, part)
            yield from _describe(f"{path}.{name}", value)


def _flags(*command: str) -> Iterator[str]:
    """A command with its flags and subcommands, as its help gives them."""
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        cli.main([*command, "--help"])
    text, name = output.getvalue(), " ".join(["$ seedpuzzles", *command])
    yield name
    for line in re.findall(r"^  (?!-h,)(-.*?)(?:  |$)", text, re.MULTILINE):
        yield from (f"{name} {flag}" for flag in re.findall(r"(?<![\w-])--?[a-z][\w-]*", line))
    if listing := re.search(r"^(?:commands:|  COMMAND)\n(.*?)\n\n", text, re.MULTILINE | re.DOTALL):
        for subcommand in re.findall(r"^ {2,4}([a-z]+) ", listing[1], re.MULTILINE):
            yield from _flags(*command, subcommand)


def _routes() -> Iterator[str]:
    """The referee's routes with their parameters, and the fields of what they take and give."""
    with referee.Referee(":memory:") as host:
        schema = create_app(host).openapi()
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            yield (name := f"HTTP {method.upper()} {path}")
            yield from (f"{name} {one['name']}" for one in route.get("parameters", ()))
    for name, record in schema["components"]["schemas"].items():
        yield from (f"HTTP {name}.{field}" for field in record.get("properties", ()))


def lines() -> list[str]:
    """The interface as it is now."""
    return sorted({*_names(), *_flags(), *_routes()})


def _accepts(new: str, old: str) -> bool:
    """Whether every call that suited the old arguments means the same with the new ones."""
    (old_first, old_all), (new_first, new_all) = map(_split, (old, new))
    added = set(new_all) - set(old_all)
    return (
        new_first[: len(old_first)] == old_first
        and set(old_all) <= set(new_all)
        and all("=" in one or one.startswith("*") for one in added)
    )


def _split(arguments: str) -> tuple[list[str], list[str]]:
    """The arguments that may be given by position, and all of them."""
    parts = [part for part in arguments.removesuffix(")").split(", ") if part]
    stars = [index for index, part in enumerate(parts) if part.startswith("*")]
    return parts[: min(stars, default=len(parts))], [part for part in parts if part != "*"]


def breaks(old: Iterable[str], new: Iterable[str]) -> list[str]:
    """The lines of an old interface that a new one does not honour."""
    now = {name: arguments for name, _, arguments in (line.partition("(") for line in new)}
    return [
        name + bracket + arguments
        for name, bracket, arguments in (line.partition("(") for line in old)
        if name not in now or (bracket and not (now[name] and _accepts(now[name], arguments)))
    ]


def grown(listed: list[str], current: list[str]) -> str:
    """The file's text with what is new. It ends the program if that would drop a promise."""
    if broken := breaks(listed, current):
        sys.exit("programs rely on these, so they must stay:\n" + "\n".join(broken))
    return "".join(f"{line}\n" for line in sorted({*listed, *current}))


def text() -> str:
    """What the file should hold. A missing file is an error: its promises cannot be made again."""
    return grown(FILE.read_text("utf-8").splitlines(), lines())


if __name__ == "__main__":
    FILE.write_text(text(), "utf-8", newline="\n")

"""Editions: which one a call means, and the table of them that an engine exports."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Final, Literal, NamedTuple, TypeAlias

from seedcore.arguments import listed, whole_number
from seedcore.errors import Unsupported, quoted

__all__ = ["UNNAMED", "Choice", "Edition", "RawEdition", "Variants", "named", "table"]

Choice: TypeAlias = int | Literal["latest"] | None
"""What ``edition=`` takes. None names no edition."""

Variants: TypeAlias = Mapping[str, tuple[str, ...]]
"""Each variant's levels, easiest first. The first variant is the default."""

RawEdition: TypeAlias = tuple[int, list[tuple[str, list[str]]], list[tuple[str, int]]]
"""A row of an engine's table: its number, each variant's levels and each technique's tier."""


class _Unnamed(int):
    """It equals 1, the default that release 1 promised, and can be told from a caller's own 1."""


UNNAMED: Final[int] = _Unnamed(1)
"""The default of ``edition=`` where puzzles are made: the earliest that has what is asked for."""


class Edition(NamedTuple):
    """What one edition offers."""

    variants: Variants
    techniques: Mapping[str, int]


def table(rows: Iterable[RawEdition]) -> dict[int, Edition]:
    """An engine's editions by number."""
    return {
        number: Edition(
            MappingProxyType({name: tuple(levels) for name, levels in variants}),
            MappingProxyType(dict(techniques)),
        )
        for number, variants, techniques in rows
    }


def merged(editions: Iterable[Edition]) -> Edition:
    """All that any edition offers. What an earlier one has comes first, within its tier."""
    variants: dict[str, tuple[str, ...]] = {}
    techniques: dict[str, int] = {}
    for edition in editions:
        for name, levels in edition.variants.items():
            variants[name] = tuple(dict.fromkeys((*variants.get(name, ()), *levels)))
        added = {name: tier for name, tier in edition.techniques.items() if name not in techniques}
        if techniques and added:
            techniques = dict(sorted((techniques | added).items(), key=lambda pair: pair[1]))
        else:
            techniques |= added
    return Edition(MappingProxyType(variants), MappingProxyType(techniques))


def named(choice: object, game: str, installed: Sequence[int]) -> int | None:
    """The number of the edition that a caller names, or None if they name none."""
    if choice is None or isinstance(choice, _Unnamed):
        return None
    if isinstance(choice, str):
        if choice.strip().lower() == "latest":
            return max(installed)
        raise Unsupported(f"edition must be a whole number or 'latest', not {quoted(choice)}")
    number = whole_number("edition", choice, 1)
    if number not in installed:
        raise Unsupported(f"the installed {game} has no edition {number}, only {listed(installed)}")
    return number

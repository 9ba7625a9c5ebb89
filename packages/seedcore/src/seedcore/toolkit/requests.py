"""Which edition a tool's request comes to.

A third party's module may export only the names of release 1, and a verb of its own may take no
``edition``. Both keep working, as long as the user names none.
"""

from typing import Any

from seedcore.documents import integer
from seedcore.editions import UNNAMED, Choice, Variants, named
from seedcore.errors import InvalidPuzzle, Unsupported, quoted
from seedcore.game import AnyGame


def read_edition(value: object) -> Choice:
    """An edition, from an option, a variable or a file."""
    if isinstance(value, str) and value.strip().lower() == "latest":
        return "latest"
    try:
        return integer("edition", value, 1)
    except InvalidPuzzle:
        raise Unsupported(f"edition is a number from 1, or latest; not {quoted(value)}") from None


def passing(edition: Choice) -> dict[str, Any]:
    """The keyword argument that passes an edition on to a verb, if one was named."""
    return {} if edition is None or edition is UNNAMED else {"edition": edition}


def _variants(game: AnyGame, edition: int) -> Variants:
    return game.variants_of(edition) if hasattr(game, "variants_of") else game.variants


def _offers(game: AnyGame, variant: str | None, level: str | None, edition: int) -> bool:
    try:
        game.generate_many(0, 0, variant=variant, level=level, edition=edition)
    except Unsupported:
        return False
    return True


def edition_of(game: AnyGame, variant: str | None, level: str | None, edition: Choice) -> int:
    """The number of the edition that ``generate`` would use. It raises what that would."""
    game.generate_many(0, 0, variant=variant, level=level, **passing(edition))
    return named(edition, game.name, game.editions) or min(
        number for number in game.editions if _offers(game, variant, level, number)
    )


def levels_of(game: AnyGame, variant: str, edition: Choice) -> tuple[str, ...]:
    """What "all levels" means for a variant: those of one edition, by default its first.

    So a level that a later edition adds changes no plan, suite or data set. A variant that is not
    listed has none in a game of moves.
    """
    number = edition_of(game, variant, None, edition)
    listed = _variants(game, number)
    if variant in listed or game.facts.kind != "deduction":
        return listed.get(variant, ())
    usual = dict.fromkeys(level for levels in listed.values() for level in levels)
    return tuple(level for level in usual if _offers(game, variant, level, number))


def default_variant(game: AnyGame, edition: Choice) -> str:
    """The first variant of an edition, or of the first edition if none is named."""
    number = named(edition, game.name, game.editions) or min(game.editions)
    return next(iter(_variants(game, number)))

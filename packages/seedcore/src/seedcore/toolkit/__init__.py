"""What a game gives the tools: a constraint model, a question, spoilers and its way into print.

A game sets ``toolkit = Toolkit("its.package")``, and writes any of these modules in that package.
None is imported until a tool asks for it.

==================  ===============  ===========================================
Module              Defines          Used for
==================  ===============  ===========================================
``constraints.py``  ``CONSTRAINTS``  CNF, and the CP-SAT baseline
``question.py``     ``QUESTION``     Data sets, and reading a solver's answer
``spoilers.py``     ``SPOILERS``     Puzzles with no solution or with several
``printing.py``     ``PRINTING``     Books
==================  ===============  ===========================================
"""

from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, cast

from seedcore import registry
from seedcore.errors import Unsupported

if TYPE_CHECKING:
    from seedcore.toolkit.constraints import Constraints
    from seedcore.toolkit.printing import Printing
    from seedcore.toolkit.questions import Question
    from seedcore.toolkit.spoilers import Spoilers

__all__ = ["Toolkit", "games_with", "toolkit_of"]


class Toolkit:
    """The parts that a package holds. Each is None if the package has no such module."""

    def __init__(self, package: str | None = None) -> None:
        self._package = package

    def _load(self, part: str) -> Any:
        module = f"{self._package}.{part}"
        if self._package is None or find_spec(module) is None:
            return None
        if (found := getattr(import_module(module), part.upper(), None)) is None:
            raise Unsupported(f"{module} must define {part.upper()}")
        return found

    @cached_property
    def constraints(self) -> "Constraints | None":
        """The rules as constraints."""
        return cast("Constraints | None", self._load("constraints"))

    @cached_property
    def question(self) -> "Question | None":
        """A puzzle in words, and the form of its answer."""
        return cast("Question | None", self._load("question"))

    @cached_property
    def spoilers(self) -> "Spoilers | None":
        """The changes that take a puzzle's one solution away, or add others."""
        return cast("Spoilers | None", self._load("spoilers"))

    @cached_property
    def printing(self) -> "Printing | None":
        """What a book needs besides the game's picture."""
        return cast("Printing | None", self._load("printing"))


def toolkit_of(game: str) -> Toolkit:
    """An installed game's toolkit. It is empty if the game offers none."""
    found = getattr(registry.game(game), "toolkit", None)
    return found if isinstance(found, Toolkit) else Toolkit()


def games_with(part: Literal["constraints", "question", "spoilers"]) -> tuple[str, ...]:
    """The installed games that offer a part, leaving out any that cannot be loaded."""

    def offers(game: str) -> bool:
        try:
            return getattr(toolkit_of(game), part) is not None
        except Unsupported:
            return False

    return tuple(filter(offers, registry.games()))

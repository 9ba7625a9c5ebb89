"""Games of patience. Import one by its name: ``from seedpuzzles.cards import freecell``."""

from seedpuzzles.cards.results import WayBack, Winnability

__all__ = ["WayBack", "Winnability"]

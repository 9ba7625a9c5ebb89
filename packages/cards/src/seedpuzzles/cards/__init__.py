"""Games of patience. Import one by its name: ``from seedpuzzles.cards import freecell``."""

from seedpuzzles.cards.results import WayBack, Winnability

__version__ = "0.1.0"
__all__ = ["WayBack", "Winnability"]

"""The colours that all games share, and the themes that replace them."""

import re
from collections.abc import Mapping
from typing import Final, Self, TypeAlias

from attrs import frozen

from seedcore.arguments import listed
from seedcore.errors import Unsupported, quoted

__all__ = ["ROLES", "THEMES", "Colour", "Palette", "Theme"]

Theme: TypeAlias = str | Mapping[str, str]
"""``light``, ``dark``, ``print``, or colours by role."""

THEMES: Final = ("light", "dark", "print")


class Colour(str):
    """A colour of the light theme, which knows what stands for it in the other two.

    An empty one leaves its attribute out, as for an outline that only print needs.
    """

    __slots__ = ("dark", "printed")
    dark: str
    printed: str

    def __new__(cls, light: str, dark: str | None = None, printed: str | None = None) -> Self:
        """Where a theme's colour is not given, it is the light one."""
        colour = super().__new__(cls, light)
        colour.dark = light if dark is None else dark
        colour.printed = light if printed is None else printed
        return colour


ROLES: Final[Mapping[str, Colour]] = {
    "paper": Colour("#ffffff", "#161b26", "#ffffff"),
    "ink": Colour("#1b2230", "#e8ecf4", "#000000"),
    "faint": Colour("#aab2c0", "#4f596d", "#999999"),
    "pencil": Colour("#667085", "#a0aabd", "#4d4d4d"),
    "entry": Colour("#1d5fc2", "#82b7ff", "#404040"),
    "house": Colour("#edf2fa", "#232c3e", "#f2f2f2"),
    "reason": Colour("#fdf1c4", "#483e1a", "#dedede"),
    "target": Colour("#cdeedd", "#17452f", "#c2c2c2"),
    "placed": Colour("#08764a", "#6ee0a8", "#000000"),
    "pattern": Colour("#b4d2fb", "#2d5596", "#b8b8b8"),
    "removed": Colour("#c9302c", "#ff938a", "#000000"),
    "wrong": Colour("#fbdad8", "#5a2429", "#ebebeb"),
    "supposed": Colour("#8a33c4", "#d6a6ff", "#333333"),
    "arrow": Colour("#c75300", "#ffad5c", "#595959"),
}

_HEX = re.compile(r"#(?:[0-9a-f]{3}){1,2}")
# The basic colour names of CSS.
_NAMED = {
    "black": "#000000",
    "silver": "#c0c0c0",
    "gray": "#808080",
    "grey": "#808080",
    "white": "#ffffff",
    "maroon": "#800000",
    "red": "#ff0000",
    "purple": "#800080",
    "fuchsia": "#ff00ff",
    "green": "#008000",
    "lime": "#00ff00",
    "olive": "#808000",
    "yellow": "#ffff00",
    "navy": "#000080",
    "blue": "#0000ff",
    "teal": "#008080",
    "aqua": "#00ffff",
    "orange": "#ffa500",
}


def _read_colour(role: object, value: object) -> str:
    """A caller's colour as ``#rrggbb``."""
    if role not in ROLES:
        raise Unsupported(f"a theme has no role {quoted(role)}; it has {listed(ROLES)}")
    text = value.strip().lower() if isinstance(value, str) else ""
    if not _HEX.fullmatch(text := _NAMED.get(text, text)):
        raise Unsupported(
            f"the theme's {role} must be a colour such as '#1b2230', '#fff' or 'navy', "
            f"not {quoted(value)}"
        )
    return text if len(text) == 7 else "#" + "".join(2 * digit for digit in text[1:])


def _is_dark(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 128


@frozen
class Palette:
    """A theme that has been checked."""

    _base: str
    _own: Mapping[str, str]
    """A caller's colours, by the light colours that they replace."""

    @classmethod
    def of(cls, theme: Theme) -> Self:
        """A mapping's missing roles come from ``dark`` if its paper is dark, else ``light``."""
        if isinstance(theme, Mapping):
            own = {role: _read_colour(role, value) for role, value in theme.items()}
            base = "dark" if _is_dark(own.get("paper", ROLES["paper"])) else "light"
            return cls(base, {ROLES[role]: colour for role, colour in own.items()})
        if isinstance(theme, str) and theme.lower() in THEMES:
            return cls(theme.lower(), {})
        raise Unsupported(
            f"a theme is {listed(THEMES)} or a mapping of colours, not {quoted(theme)}"
        )

    def paint(self, colour: Colour) -> str:
        """What a colour is in this theme."""
        # A game's own colour may look like a role in the light theme without being that role.
        if colour in self._own and any(colour is role for role in ROLES.values()):
            return self._own[colour]
        if self._base == "light":
            return str(colour)
        return colour.dark if self._base == "dark" else colour.printed

"""Fills a template with the words for a step's cells, marks and arguments."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from seedcore.results import Arg, Cell, Mark, Step

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MOST_REMEMBERED = 10_000


class _Memo(dict[K, V]):
    """A function's results, looked up at the speed of a dict."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[key] = value = self._make(key)
        return value


class Wording:
    """One language's templates. It remembers the words of each term, as lessons repeat them."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        self._templates = templates
        self._pieces = _Memo[str, list[str]](lambda key: PLACEHOLDER.split(templates[key]))
        self._cells = _Memo[Cell, str](self._cell)
        self._numbers = _Memo[int, str](self._number)
        self._values = _Memo[int, str](self._value)
        self._terms = _Memo[tuple[str, object], str](lambda one: self._term(one[0], number=one[1]))
        self._ranges = _Memo[tuple[Cell, Cell], str](self._range)

    def sentence(
        self,
        phrase: str,
        args: Mapping[str, Arg],
        cells: Sequence[Cell],
        places: Sequence[Mark],
        removes: Sequence[Mark],
        reasons: Sequence[Step],
        *,
        brief: bool = False,
    ) -> str:
        """A phrase, filled in. If ``brief``, it counts its marks and does not list them."""
        parts = self._pieces[phrase].copy()
        for at in range(1, len(parts), 2):
            name = parts[at]
            if name == "reasons":
                parts[at] = " ".join([reason.text for reason in reasons])
            elif name in ("places", "removes"):
                marks = places if name == "places" else removes
                if brief and len(marks) > 1:
                    parts[at] = self._terms[f"marked {name}", len(marks)]
                else:
                    parts[at] = self._marks(name, marks)
            else:
                arg = args.get(name, ("cells", cells)) if name == "cells" else args[name]
                parts[at] = self._arg(*arg)
        return "".join(parts)

    def _term(self, key: str, **values: object) -> str:
        parts = self._pieces[f"term:{key}"].copy()
        for at in range(1, len(parts), 2):
            parts[at] = str(values[parts[at]])
        return "".join(parts)

    def _cell(self, cell: Cell) -> str:
        return self._term("cell", row=cell[0] + 1, column=cell[1] + 1)

    def _number(self, number: int) -> str:
        return self._templates.get(f"term:number {number}") or str(number)

    def _value(self, value: int) -> str:
        return self._templates.get(f"term:value {value}") or self._number(value)

    def _range(self, ends: tuple[Cell, Cell]) -> str:
        first, last = map(self._cell, ends)
        return first if first == last else self._term("range", first=first, last=last)

    def _list(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self._term("list", others=", ".join(items[:-1]), last=items[-1])

    def _arg(self, kind: str, items: Sequence[Any]) -> str:
        if kind == "numbers":
            return self._list([self._numbers[number] for number in items])
        if kind == "cells":
            return self._list([self._cells[row, col] for row, col in items])
        if kind == "terms":
            return self._list([self._terms[key, number] for key, number in items])
        if kind == "ranges":
            return self._list([self._ranges[first, last] for first, last in items])
        return self._list(list(map(str, items)))

    def _marks(self, term: str, marks: Sequence[Mark]) -> str:
        """Marks grouped by value, and values that share their cells grouped in turn."""
        cells_of: dict[int, list[str]] = {}
        for row, col, value in sorted(marks):
            cells_of.setdefault(value, []).append(self._cells[row, col])
        values_of: dict[str, list[str]] = {}
        for value in sorted(cells_of):
            values_of.setdefault(self._list(cells_of[value]), []).append(self._values[value])
        return "; ".join(
            self._term(term, values=self._list(values), cells=cells)
            for cells, values in values_of.items()
        )

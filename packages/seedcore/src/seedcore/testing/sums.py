"""Reads the sentences of a lesson about a sum, and believes only what it can check."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, product
from typing import Any, TypeAlias

from seedcore.lessons import Frame, Lesson
from seedcore.results import Cell, Mark, Step

Digits: TypeAlias = frozenset[int]


def items(step: Step, name: str) -> list[Any]:
    """The items of an argument."""
    return list(step.args[name][1])


def alternatives(step: Step, name: str) -> list[str]:
    """The items that ``{name}{or_name}`` lists."""
    firsts = [text for text in items(step, name)[0].split(", ") if text]
    return firsts + [text for _, text in items(step, f"or_{name}")]


def numbers(step: Step, name: str) -> list[int]:
    """The numbers that ``{name}{or_name}`` lists."""
    return list(map(int, alternatives(step, name)))


def ways(step: Step) -> list[tuple[int, ...]]:
    """The sums that a sentence lists."""
    return [tuple(map(int, way.split("+"))) for way in alternatives(step, "ways")]


def worked(step: Step, name: str) -> tuple[list[int], int]:
    """The terms and the result of a piece of arithmetic, which must be right."""
    *sides, result = items(step, name)[0].split(" = ")
    terms = [int(term) for term in re.findall(r"\d+", (sides or [result])[0])]
    value = sum(terms)
    if sides and "\N{MINUS SIGN}" in sides[0]:
        value = terms[0] - terms[1]
    elif sides and "\N{MULTIPLICATION SIGN}" in sides[0]:
        value = terms[0] * terms[1]
    assert value == int(result)
    return terms, value


def passages(lesson: Lesson) -> Iterator[tuple[Frame, list[Step]]]:
    """Each frame that concludes something, with the sentences that have led to it."""
    sentences: list[Step] = []
    for frame in lesson.frames:
        sentences += frame.reasons
        if frame.places or frame.removes or not sentences or sentences[-1].phrase == "so stuck":
            yield frame, sentences
            sentences = []
    assert not sentences


class Reader:
    """What the sentences so far have shown about the empty cells of a sum."""

    def __init__(
        self,
        options: Mapping[Cell, set[int]],
        left: int,
        differ: Callable[[Cell, Cell], bool] = lambda _, __: True,
    ) -> None:
        self.options = {cell: set(digits) for cell, digits in options.items()}
        self.left, self.differ = left, differ
        self.all_differ = all(differ(*pair) for pair in combinations(options, 2))
        every = map(frozenset, combinations(range(1, 10), len(options)))
        self.live = {way for way in every if sum(way) == left}
        self.gone: set[Mark] = set()
        self.needed: set[int] = set()
        self.is_dead = False
        self.trial: tuple[Mark, Reader] | None = None
        if len(options) == 1:
            self._strike(options, lambda digit: digit != left)

    def read(self, step: Step) -> None:
        """Checks a sentence, and notes what follows from it."""
        if self.trial:
            mark, rest = self.trial
            rest.read(step)
            self.gone |= {mark} if rest.is_dead else set()
            return
        kind = step.phrase.partition(":")[0].replace(" ", "_")
        getattr(self, "_ways" if "way" in kind else f"_{kind}")(step)

    def conclude(self, step: Step) -> None:
        """Checks that a step's entries and removals, or else a dead end, have been shown."""
        assert self.is_dead != bool(step.places or step.removes)
        assert set(step.removes) <= self.gone
        for row, col, digit in step.places:
            kept = {d for d in self.options[row, col] if (row, col, d) not in self.gone}
            assert kept == {digit}

    def _strike(self, cells: Any, test: Callable[[int], bool]) -> None:
        self.gone |= {(r, c, d) for r, c in cells for d in self.options[r, c] if test(d)}

    def _drop(self, ways: set[Digits]) -> None:
        assert self.all_differ
        self.live -= ways
        self.is_dead = not self.live
        self._strike(self.options, lambda digit: all(digit not in way for way in self.live))

    def _homes(self, digits: Any) -> set[Cell]:
        return {cell for cell, own in self.options.items() if own.intersection(digits)}

    def _others(self, *cells: Cell) -> list[Cell]:
        return [cell for cell in self.options if cell not in cells]

    def _fillings(self, cells: list[Cell]) -> list[tuple[int, ...]]:
        """Every choice of the cells' candidates that repeats no digit where it may not."""
        fillings: list[tuple[int, ...]] = [()]
        for cell in cells:
            rivals = [self.differ(cell, other) for other in cells]
            fillings = [
                (*start, digit)
                for start, digit in product(fillings, sorted(self.options[cell]))
                if not any(rival and d == digit for rival, d in zip(rivals, start, strict=False))
            ]
        return fillings

    def _totals(self, cells: list[Cell]) -> set[int]:
        if not self.all_differ:
            return set(map(sum, self._fillings(cells)))
        sets: set[Digits] = {frozenset()}
        for cell in cells:
            sets = {held | {d} for held in sets for d in self.options[cell] - held}
        return set(map(sum, sets))

    def _ways(self, step: Step) -> None:
        absent, relevant = numbers(step, "absent"), numbers(step, "digits")
        assert not self._homes(absent)
        self._drop({way for way in self.live if way.intersection(absent)})
        meant = {way for way in self.live if not relevant or way.intersection(relevant)}
        assert set(map(frozenset, ways(step))) == meant

    def _misfit(self, step: Step) -> None:
        holders, digits = items(step, "holders"), set(items(step, "digits"))
        for way in ways(step):
            if step.phrase.startswith("misfit: cell"):
                assert digits == {d for cell in holders for d in self.options[cell] if d in way}
                assert len(digits) < len(holders)
            else:
                assert digits <= set(way)
                assert self._homes(digits) == set(holders)
                assert len(holders) < len(digits)
        self._drop(set(map(frozenset, ways(step))))

    def _none_left(self, step: Step) -> None:
        assert all(way.isdisjoint(numbers(step, "digits")) for way in self.live)

    def _needs(self, step: Step) -> None:
        self.needed = set(items(step, "digits"))
        assert self.all_differ
        assert all(self.needed <= way for way in self.live)

    def _hidden(self, step: Step) -> None:
        holders = items(step, "holders")
        assert self._homes(self.needed) == set(holders)
        assert len(holders) == len(self.needed)
        self._strike(holders, lambda digit: digit not in self.needed)

    def _naked(self, step: Step) -> None:
        holders, digits = items(step, "holders"), set(items(step, "digits"))
        assert self.all_differ
        assert len(holders) == len(digits)
        assert all(self.options[cell] <= digits for cell in holders)
        self._strike(self._others(*holders), digits.__contains__)

    def _private(self, step: Step) -> None:
        (cell,), lost, digits = items(step, "cell"), numbers(step, "lost"), numbers(step, "digits")
        assert self._homes(digits) == {cell}
        for digit in lost:
            assert all((way - {digit}).intersection(digits) for way in self.live if digit in way)
        self._strike([cell], lost.__contains__)

    def _sole(self, step: Step) -> None:
        (cell,), digits = items(step, "cell"), numbers(step, "digits")
        for digit in digits:
            assert all(way & self.options[cell] == {digit} for way in self.live if digit in way)
        self._strike(self._others(cell), digits.__contains__)

    def _partner(self, step: Step) -> None:
        (cell,), digits = items(step, "cell"), numbers(step, "digits")
        assert self._others(cell) == items(step, "other")
        assert numbers(step, "absent") == [self.left - digit for digit in digits]
        assert self.options[items(step, "other")[0]].isdisjoint(numbers(step, "absent"))
        self._strike([cell], digits.__contains__)

    def _too_big(self, step: Step, extreme: Any = min) -> None:
        (_, bound), (limit,) = worked(step, "bound"), items(step, "limit")
        holders = items(step, "holders") if "holders" in step.args else self._others()
        assert all(extreme(self._totals(self._others(cell))) == bound for cell in holders)
        assert [bound + limit] == [self.left] == items(step, "left")
        self._strike(holders, lambda digit: extreme(digit, limit) != digit)

    def _too_small(self, step: Step) -> None:
        self._too_big(step, max)

    def _orders(self, step: Step) -> None:
        cells = items(step, "holders")
        assert set(cells) == set(self.options)
        true = [w for w in self._fillings(cells) if sum(w) == self.left and self.needed <= set(w)]
        assert ways(step) == true
        for cell, used in zip(cells, zip(*true, strict=True), strict=True):
            self._strike([cell], self.options[cell].difference(used).__contains__)

    def _impossible(self, step: Step) -> None:
        totals = self._totals(self._others())
        assert self.left not in totals
        if "too" in step.phrase:
            _, bound = worked(step, "bound")
            assert min(totals) == bound > self.left or max(totals) == bound < self.left
            assert (bound > self.left) == step.phrase.endswith("big")
        else:
            assert len(self.options) <= 3
        self.is_dead = True

    def _trial(self, step: Step) -> None:
        (cell,), (digit,), (left,) = (items(step, name) for name in ("cell", "digit", "left"))
        assert digit + left == self.left
        options = {
            other: self.options[other] - ({digit} if self.differ(cell, other) else set())
            for other in self._others(cell)
        }
        rest = Reader(options, left, self.differ)
        rest.including(self.needed - {digit})
        self.trial = (*cell, digit), rest

    def including(self, digits: set[int]) -> None:
        """Takes it as known that the cells hold some digits."""
        self.needed = digits
        self.live = {way for way in self.live if digits <= way}


ENDINGS = frozenset({"so put", "leaves only", "remove", "remove: marked", "so stuck"})
"""The sentences that only state a conclusion."""

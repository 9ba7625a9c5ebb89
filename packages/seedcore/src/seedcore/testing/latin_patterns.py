"""Checks on the sentences of ``patterns.json``, for ``checked_lessons`` of the module ``latin``.

A frame's check asserts what it says. An argument that spans frames is checked as a whole too.
"""

from collections.abc import Iterable, Mapping
from itertools import combinations, pairwise

from seedcore.lessons import Frame
from seedcore.results import Cell, Mark, Step
from seedcore.testing.latin import Board, Check, item, items


def sees_all(board: Board, marks: Iterable[Mark], cells: Iterable[Cell], digit: int) -> bool:
    """Whether each mark is this digit, in a peer of all the cells."""
    return all(
        m[2] == digit and board.clash(m, (*c, digit)) and m[:2] != c for c in cells for m in marks
    )


def _two_strings(board: Board, frame: Frame) -> None:
    names = ("first_far", "first_near", "second_near", "second_far")
    digit, (a, b, c, d) = item(frame, "digit"), (item(frame, name) for name in names)
    assert board.spots(item(frame, "first"), digit) == {a, b}
    assert board.spots(item(frame, "second"), digit) == {c, d}
    assert sees_all(board, [(*b, digit)], [c], digit)
    assert sees_all(board, frame.removes, [a, d], digit)
    assert frame.arrows == tuple(pairwise((*cell, digit) for cell in (a, b, c, d)))


def _forces(board: Board, frame: Frame, arrows: list[tuple[Mark, Mark]]) -> None:
    assert list(frame.arrows) == arrows
    for cause, (row, col, digit) in arrows:
        assert board.after([cause]).digits((row, col)) == {digit}
        assert sees_all(board, frame.removes, [(row, col)], digit)


def _w_wing(board: Board, frame: Frame) -> None:
    link, digit = item(frame, "link"), item(frame, "digit")
    arms = [(item(frame, f"{side}_end"), item(frame, side)) for side in ("left", "right")]
    assert board.spots(item(frame, "house"), link) == {end for end, _ in arms}
    assert all(board.digits(wing) == {link, digit} for _, wing in arms)
    _forces(board, frame, [((*end, link), (*wing, digit)) for end, wing in arms])


def _xyz_wing(board: Board, frame: Frame) -> None:
    pivot, digit = item(frame, "pivot"), item(frame, "digit")
    arms = [(item(frame, "a"), item(frame, "left")), (item(frame, "b"), item(frame, "right"))]
    assert board.digits(pivot) == {digit, *(value for value, _ in arms)}
    assert sees_all(board, frame.removes, [pivot], digit)
    _forces(board, frame, [((*pivot, value), (*wing, digit)) for value, wing in arms])


def _fin(board: Board, step: Step) -> None:
    bases, covers = set(items(step, "bases")), set(items(step, "covers"))
    digit, fin = item(step, "digit"), items(step, "fin")
    places = {cell for base in bases for cell in board.spots(base, digit)}
    assert len(bases) == len(covers)
    assert {cell for cell in places if not board.houses(cell) & covers} == set(fin) != set()
    assert sees_all(board, step.removes, fin, digit)
    for row, col, _ in step.removes:
        assert board.houses((row, col)) & covers
        assert not board.houses((row, col)) & bases


def _links(board: Board, frame: Frame) -> None:
    digit = item(frame, "digit")
    for one, other in ((start[:2], end[:2]) for start, end in frame.arrows):
        shared = board.houses(one) & board.houses(other)
        assert any(board.spots(house, digit) == {one, other} for house in shared)


def _marked_candidates(board: Board, step: Step) -> None:
    assert step.pattern
    assert all(digit in board.digits((row, col)) for row, col, digit in step.pattern)


def _colouring(board: Board, step: Step) -> None:
    links, first, second, ending = step.reasons
    groups, reached = (set(first.pattern), set(second.pattern)), {links.pattern[0]}
    for start, end in zip(links.pattern[::2], links.pattern[1::2], strict=True):
        assert start in reached
        assert (start in groups[0]) == (end in groups[1])
        reached.add(end)
    assert reached == groups[0] ^ groups[1]
    if step.phrase == "colouring: wrap":
        assert set(ending.pattern) <= set(step.removes)
        assert set(step.removes) in groups
        assert [board.clash(*two) for two in combinations(ending.pattern, 2)] == [True]
    else:
        for mark in step.removes:
            assert all(any(board.clash(mark, m) for m in group - {mark}) for group in groups)


def _set(board: Board, step: Step) -> None:
    digits = set(items(step, "digits"))
    assert all(item(step, "house") in board.houses(cell) for cell in step.cells)
    assert {digit for cell in step.cells for digit in board.digits(cell)} == digits
    assert len(digits) == len(step.cells) + 1
    assert len(digits & {item(step, "false"), item(step, "true")}) == 2


def _one_of_the_ends(board: Board, step: Step) -> None:
    assert sees_all(board, step.removes, items(step, "ends"), item(step, "digit"))


def _sets_in_turn(board: Board, step: Step) -> None:
    def places(of: Step, name: str) -> list[Cell]:
        return [cell for cell in of.cells if item(of, name) in board.digits(cell)]

    sets = step.reasons[:-1]
    for one, other in pairwise(sets):
        lost = [(*cell, item(other, "false")) for cell in places(other, "false")]
        assert sees_all(board, lost, places(one, "true"), item(one, "true"))
    assert item(sets[0], "false") == item(sets[-1], "true") == item(step, "digit")
    assert set(items(step, "ends")) == {*places(sets[0], "false"), *places(sets[-1], "true")}


def _cases(board: Board, step: Step) -> None:
    if "house" in step.args:
        value = item(step, "value")
        cases = {(*cell, value) for cell in board.spots(item(step, "house"), value)}
    else:
        row, col = item(step, "cell")
        cases = {(row, col, digit) for digit in board.digits((row, col))}
        assert {mark[2] for mark in cases} == set(items(step, "digits"))
    assert set(step.pattern) == cases


def _case(board: Board, frame: Frame) -> None:
    last = (*item(frame, "last_cell"), item(frame, "last_digit"))
    target = (*item(frame, "target"), item(frame, "digit"))
    assert frame.arrows[0][0] == (*item(frame, "cell"), item(frame, "value"))
    assert frame.arrows[-1] == (last, target)
    assert all(before[1] == after[0] for before, after in pairwise(frame.arrows))
    assert last != target
    assert board.clash(last, target)
    assert not frame.supposed


def _target_removed(board: Board, step: Step) -> None:
    assert step.removes == ((*item(step, "target"), item(step, "digit")),)


def _every_case(board: Board, step: Step) -> None:
    opening, *cases, _ = step.reasons
    assert {case.pattern[0] for case in cases} == set(opening.pattern)
    assert {case.pattern[-1] for case in cases} == set(step.removes)


CHECKS: Mapping[str, Check] = {
    "two strings": _two_strings,
    "w-wing": _w_wing,
    "xyz-wing": _xyz_wing,
    **{f"fin: {part}": _fin for part in ("places", "false", "true")},
    "colours: links": _links,
    **{f"colours: {k}": _marked_candidates for k in ("first", "second", "both seen", "clash")},
    **{f"set: {which}": _set for which in ("first", "first cell", "next", "next cell")},
    "sets: either": _one_of_the_ends,
    "cases: cell": _cases,
    "cases: house": _cases,
    "case: direct": _case,
    "case: end": _case,
    "cases: all": _target_removed,
    "whole: colouring: trap": _colouring,
    "whole: colouring: wrap": _colouring,
    "whole: almost locked sets": _sets_in_turn,
    "whole: forcing chain: cell": _every_case,
    "whole: forcing chain: house": _every_case,
}
"""The check for each frame, and for each argument that spans several."""

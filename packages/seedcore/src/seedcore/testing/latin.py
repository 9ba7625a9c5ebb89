"""Checks that each sentence of a lesson in a Latin square is true of the picture beside it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Self, TypeAlias

from attrs import evolve, frozen

from seedcore import State
from seedcore.game import AnyGame
from seedcore.lessons import Frame, Lesson
from seedcore.results import Cell, Mark, Step
from seedcore.testing.lessons import check_length, follow

Term: TypeAlias = tuple[str, int]


@frozen
class Board:
    """Entries and what is ruled out, from which candidates follow without any engine."""

    size: int
    box: tuple[int, int]
    """A box's rows and columns. With one row, there are no boxes."""
    entries: Mapping[Cell, int]
    excluded: frozenset[Mark]

    def after(self, places: Iterable[Mark] = (), removes: Iterable[Mark] = ()) -> Self:
        """The board with more entries, and more ruled out."""
        entries = {**self.entries, **{(row, col): value for row, col, value in places}}
        return evolve(self, entries=entries, excluded=self.excluded.union(removes))

    def houses(self, cell: Cell) -> set[Term]:
        """A cell's row, column and box."""
        (row, col), (rows, cols) = cell, self.box
        box = {("box", row // rows * rows + col // cols + 1)} if rows > 1 else set()
        return {("row", row + 1), ("column", col + 1)} | box

    def cells(self, house: Term) -> list[Cell]:
        """The cells of a house, in reading order."""
        every = (divmod(index, self.size) for index in range(self.size**2))
        return [cell for cell in every if house in self.houses(cell)]

    def clash(self, one: Mark, other: Mark) -> bool:
        """Whether two different marks cannot both be true."""
        if one[:2] == other[:2]:
            return one[2] != other[2]
        return one[2] == other[2] and bool(self.houses(one[:2]) & self.houses(other[:2]))

    def digits(self, cell: Cell) -> set[int]:
        """A cell's entry, or else its candidates."""
        if cell in self.entries:
            return {self.entries[cell]}
        own = self.houses(cell)
        taken = {value for peer, value in self.entries.items() if own & self.houses(peer)}
        return {d for d in range(1, self.size + 1) if (*cell, d) not in self.excluded} - taken

    def spots(self, house: Term, digit: int) -> set[Cell]:
        """Where in a house a digit stands or may stand."""
        return {cell for cell in self.cells(house) if digit in self.digits(cell)}


Check: TypeAlias = Callable[[Board, Any], None]
"""Asserts what a step says of a board."""


def items(step: Step, name: str) -> list[Any]:
    """The items of an argument."""
    return list(step.args[name][1])


def item(step: Step, name: str) -> Any:
    """The one item of an argument."""
    (only,) = items(step, name)
    return only


def _naked_single(board: Board, step: Step) -> None:
    cell, digit = step.places[0][:2], item(step, "digit")
    assert step.places == ((*cell, digit),)
    assert board.digits(cell) == {digit}


def _naked_with_blockers(board: Board, step: Step) -> None:
    _naked_single(board, step)
    cell, houses, others = item(step, "cell"), set(items(step, "houses")), items(step, "others")
    blockers = [other for other in step.cells if other != cell]
    assert houses <= board.houses(cell)
    assert all(board.houses(blocker) & houses for blocker in blockers)
    assert all((*cell, digit) in board.excluded for digit in others)
    named = [item(step, "digit"), *others, *(board.entries[blocker] for blocker in blockers)]
    assert sorted(named) == list(range(1, board.size + 1))


def _supposed_naked_single(board: Board, step: Step) -> None:
    _naked_single(board, step)
    cell, lost = item(step, "cell"), items(step, "lost")
    assert lost
    assert item(step, "digit") not in lost
    assert all(board.entries[taker] in lost for taker in step.cells if taker != cell)


def _hidden_single(board: Board, step: Step) -> None:
    cell, digit = item(step, "cell"), item(step, "digit")
    assert step.places == ((*cell, digit),)
    assert board.spots(item(step, "house"), digit) == {cell}


def _hidden_with_blockers(board: Board, step: Step) -> None:
    _hidden_single(board, step)
    digit, blockers, others = item(step, "digit"), items(step, "blockers"), items(step, "others")
    rest = set(board.cells(item(step, "house"))) - {*board.entries, item(step, "cell")}
    assert set(step.cells) == {*blockers, item(step, "cell")}
    assert all((*cell, digit) in board.excluded for cell in others)
    for blocker in blockers:
        blocked = {cell for cell in rest if board.houses(cell) & board.houses(blocker)}
        assert board.entries[blocker] == digit
        assert blocked
        rest -= blocked
    assert rest == set(others)


def _singles_in_turn(board: Board, step: Step) -> None:
    assert step.places == tuple(single.places[0] for single in step.reasons)
    for single in step.reasons:
        CHECKS[single.phrase](board, single)
        board = board.after(single.places)


def _naked_subset(board: Board, step: Step) -> None:
    digits = set(items(step, "digits"))
    assert len(step.cells) == len(digits)
    for cell in step.cells:
        assert board.digits(cell) <= digits
        assert item(step, "house") in board.houses(cell)
        assert all(d in digits and board.clash((*cell, d), (r, c, d)) for r, c, d in step.removes)


def _hidden_subset(board: Board, step: Step) -> None:
    digits = items(step, "digits")
    assert len(step.cells) == len(digits)
    assert all(board.spots(item(step, "house"), digit) <= set(step.cells) for digit in digits)
    assert all(mark[:2] in step.cells and mark[2] not in digits for mark in step.removes)


def _confined(base_name: str, cover_name: str) -> Check:
    def check(board: Board, step: Step) -> None:
        bases, covers = set(items(step, base_name)), set(items(step, cover_name))
        digit = item(step, "digit")
        assert len(bases) == len(covers)
        assert all(board.houses(c) & covers for base in bases for c in board.spots(base, digit))
        for row, col, value in step.removes:
            assert value == digit
            assert board.houses((row, col)) & covers
            assert not board.houses((row, col)) & bases

    return check


def _y_wing(board: Board, frame: Frame) -> None:
    pivot, digit = item(frame, "pivot"), item(frame, "digit")
    arms = [(item(frame, "a"), item(frame, "left")), (item(frame, "b"), item(frame, "right"))]
    assert board.digits(pivot) == {value for value, _ in arms}
    assert set(frame.arrows) == {((*pivot, value), (*cell, digit)) for value, cell in arms}
    for value, cell in arms:
        assert board.after([(*pivot, value)]).digits(cell) == {digit}
        assert all(board.clash(mark, (*cell, digit)) for mark in frame.removes)


def _link(board: Board, frame: Frame) -> None:
    off = (*item(frame, "from"), item(frame, "false"))
    on = (*item(frame, "to"), item(frame, "true"))
    assert frame.arrows[-1] == (off, on)
    assert frame.pattern[-1] == on
    if frame.phrase.startswith("first"):
        assert frame.excluded[-1] == off
    else:
        last = (*item(frame, "last_cell"), item(frame, "last_digit"))
        assert (frame.pattern[-2], frame.arrows[-2], frame.removes) == (last, (last, off), (off,))
        assert board.clash(last, off)
    board = board.after(removes=[off])
    if "house" in frame.args:
        assert board.spots(item(frame, "house"), on[2]) == {on[:2]}
    else:
        assert board.digits(on[:2]) == {on[2]}


def _chain(board: Board, frame: Frame) -> None:
    ends = [(*item(frame, f"{end}_cell"), item(frame, f"{end}_digit")) for end in ("first", "last")]
    assert ends == [frame.arrows[0][0], frame.arrows[-1][1]]
    assert all(board.clash(mark, end) for mark in frame.removes for end in ends)


def _suppose(board: Board, step: Step) -> None:
    assert step.places == ((*item(step, "cell"), item(step, "value")),)


def _suppose_not(board: Board, step: Step) -> None:
    assert step.removes == ((*item(step, "first_cell"), item(step, "first_digit")),)


def _refuted(board: Board, step: Step) -> None:
    assert step.removes == ((*item(step, "cell"), item(step, "value")),)


def _no_candidate(board: Board, step: Step) -> None:
    assert not board.digits(step.cells[0])


def _no_place(board: Board, step: Step) -> None:
    assert not board.spots(item(step, "house"), item(step, "digit"))


CHECKS: Mapping[str, Check] = {
    "naked single": _naked_single,
    **{f"naked single: {k}": _naked_with_blockers for k in ("last", "taken", "both", "ruled out")},
    "hidden single": _hidden_single,
    **{f"hidden single: {k}": _hidden_with_blockers for k in ("blocked", "both", "ruled out")},
    "supposed naked single": _supposed_naked_single,
    "supposed hidden single": _hidden_single,
    "supposed singles": _singles_in_turn,
    "naked subset": _naked_subset,
    "hidden subset": _hidden_subset,
    "locked candidates": _confined("base", "cover"),
    "fish": _confined("bases", "covers"),
    "y-wing": _y_wing,
    "chain: suppose": _suppose_not,
    **{
        f"{which}: {where}": _link
        for which in ("link", "first link")
        for where in ("cell", "house")
    },
    "chain: so": _chain,
    "suppose": _suppose,
    "dead end: no candidate": _no_candidate,
    "dead end: no place": _no_place,
    "contradiction: so": _refuted,
}
"""The check for each of the phrases that Latin squares share."""


def checked_lessons(
    game: AnyGame,
    start: State[Any],
    box: tuple[int, int] | Board,
    own: Mapping[str, Check],
    edition: int | None = None,
) -> Iterator[Lesson]:
    """Follows the coach to the end, and checks each frame.

    ``own`` has the game's own phrases. Its key ``whole: PHRASE`` checks a lesson's step as a whole.
    A game with other houses or peers gives a ``Board`` of its own class for ``box``.
    """
    checks, excluded = {**CHECKS, **own}, frozenset[Mark]()
    for state, _, lesson in follow(game, start, edition=edition):
        check_length(lesson)
        rows = state.to_numpy().tolist()  # type: ignore[attr-defined]
        size = len(rows)
        cells = (divmod(index, size) for index in range(size**2))
        entries = {(row, col): rows[row][col] for row, col in cells if 1 <= rows[row][col] <= size}
        blank = box if isinstance(box, Board) else Board(size, box, {}, frozenset())
        before = evolve(blank, entries=entries, excluded=excluded)
        for index, frame in enumerate(lesson.frames):
            board = before.after(frame.supposed, frame.excluded)
            # A chain may strike a candidate twice.
            marks = frame.places + (() if frame.arrows else frame.removes)
            try:
                assert all(
                    m[:2] not in board.entries and m[2] in board.digits(m[:2]) for m in marks
                )
                checks[frame.phrase](board, frame)
                if frame.phrase.endswith(": so") and not frame.arrows:
                    assert "dead end" in lesson.frames[index - 1].phrase
            except AssertionError as error:
                error.add_note(f"{state.puzzle.id}: {frame.text}")
                raise
        whole, last = lesson.steps[0], lesson.frames[-1]
        if check_whole := own.get(f"whole: {whole.phrase}"):
            check_whole(before, whole)
        assert (whole.places, whole.removes) == (last.places, last.removes)
        excluded = excluded.union(whole.removes)
        yield lesson

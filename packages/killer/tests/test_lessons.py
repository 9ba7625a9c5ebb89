from collections import Counter
from datetime import date
from xml.etree import ElementTree

import pytest
from attrs import frozen
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import svg
from seedcore.testing import latin
from seedcore.testing.lessons import check_length, follow
from seedcore.testing.sums import ENDINGS, Reader, items, passages, worked
from seedpuzzles import killer


@frozen
class Board(latin.Board):
    """A frame's position, with candidates from the rules alone."""

    cages: tuple

    def cage(self, cell):
        return next((total, cells) for total, cells in self.cages if cell in cells)

    def differ(self, one, other):
        return bool(self.houses(one) & self.houses(other)) or other in self.cage(one)[1]

    def digits(self, cell):
        mates = {self.entries.get(other) for other in self.cage(cell)[1] if other != cell}
        return latin.Board.digits(self, cell) - mates

    def reader(self, cells, total):
        entered = sum(self.entries.get(cell, 0) for cell in cells)
        options = {cell: self.digits(cell) for cell in cells if cell not in self.entries}
        return Reader(options, total - entered, self.differ)


def read_cage(board, frame, sentences):
    opening, *rest = sentences
    total, cells = board.cage(items(opening, "head")[0])
    reader = board.reader(cells, total)
    stated = [items(opening, name)[0] for name in ("sum", "count", "left", "total")]
    assert stated == [total, len(reader.options), reader.left, total - reader.left]
    reader.is_dead = opening.phrase == "cage: full" and reader.left <= 0
    for step in rest:
        if not step.phrase.startswith(("house: claims", "cage: confined")):
            reader.read(step)
            continue
        house, digits = set(board.cells(items(step, "house")[0])), set(items(step, "digits"))
        outside = [cell for cell in reader.options if cell not in house]
        if step.phrase == "cage: confined":
            assert all(digits <= way for way in reader.live)
            assert all(reader.options[cell].isdisjoint(digits) for cell in outside)
            reader.gone |= {(*cell, digit) for cell in house - set(cells) for digit in digits}
        else:
            assert all(board.digits(cell).isdisjoint(digits) for cell in house - set(cells))
            assert digits.isdisjoint(board.entries.get(cell) for cell in house)
            reader.including(digits)
            for cell in outside:
                reader.gone |= {(*cell, digit) for digit in digits}
                reader.options[cell] -= digits
    reader.conclude(frame)


def read_45(board, frame, sentences):
    houses, cages, difference, *rest = sentences
    region = {cell for house in items(houses, "houses") for cell in board.cells(house)}
    _, total = worked(houses, "total")
    assert total == len(region) // board.size * sum(range(board.size + 1))
    named = [board.cage(head) for head in items(cages, "cages")]
    terms, caged = worked(cages, "caged")
    assert terms == [cage_sum for cage_sum, _ in named]
    covered = {cell for _, cells in named for cell in cells}
    is_inside = difference.phrase == "45: left inside"
    assert covered < region if is_inside else covered > region
    assert worked(difference, "sum")[0] == ([total, caged] if is_inside else [caged, total])
    assert items(difference, "leftover") == sorted(covered ^ region)
    reader = board.reader(sorted(covered ^ region), abs(total - caged))
    for step in rest:
        if not step.phrase.startswith("45"):
            reader.read(step)
            continue
        if step.phrase == "45: may repeat":
            assert not reader.all_differ
            continue
        assert worked(step, "entries")[1] == abs(total - caged) - reader.left
        if step.phrase == "45: spent":
            reader.is_dead = reader.left <= 0 if reader.options else reader.left != 0
        else:
            assert (items(step, "left"), items(step, "open")) == ([reader.left], [*reader.options])
    reader.conclude(frame)


def read_single(board, frame):
    opening, single = frame.reasons
    mates = items(opening, "cages")
    if opening.phrase == "cage: has":
        barred = [(*items(opening, "cell")[0], digit) for digit in items(opening, "digits")]
    else:
        barred = [(*cell, *items(opening, "digit")) for cell in items(opening, "barred")]
    for row, col, digit in barred:
        assert digit in {board.entries[mate] for mate in mates if mate in board.cage((row, col))[1]}
    assert single.places == frame.places
    assert set(frame.cells) == {*single.cells, *mates}
    latin.CHECKS[frame.phrase.removesuffix(": cage")](board, single)
    ((row, col, digit),) = frame.places
    if opening.phrase == "cage: has":
        earlier = [(row, col, other) for other in items(single, "others")]
    else:
        earlier = [(*other, digit) for other in items(single, "others")]
    assert set(earlier) <= set(board.excluded) - set(barred)


def read(board, frame, sentences):
    reasons = [step for step in sentences if step.phrase not in ENDINGS]
    assert all(mark[2] in board.digits(mark[:2]) for mark in frame.removes)
    if frame.phrase in ("cage", "cage and house"):
        read_cage(board, frame, reasons)
    elif frame.phrase.endswith("single: cage"):
        read_single(board, frame)
    elif frame.phrase == "45":
        read_45(board, frame, reasons)
    elif frame.phrase == "dead end: wrong sum":
        total, cells = board.cage(items(frame, "head")[0])
        assert total != sum(board.entries[cell] for cell in cells) == items(frame, "total")[0]
    else:
        latin.CHECKS[frame.phrase](board, frame)


def checked(puzzle, moves=()):
    """Follows the coach, and checks each sentence. Gives the lessons."""
    size, removed, lessons = puzzle.shape[0], frozenset(), []
    cages = tuple((cage.sum, [divmod(cell, size) for cell in cage.cells]) for cage in puzzle.cages)
    for state, _, lesson in follow(killer, killer.start(puzzle, moves)):
        check_length(lesson)
        rows = state.to_numpy().tolist()
        entries = {(r, c): d for r, row in enumerate(rows) for c, d in enumerate(row) if d}
        board = Board(size, puzzle.box, entries, removed, cages)
        for frame, sentences in passages(lesson):
            try:
                read(board.after(frame.supposed, frame.excluded), frame, sentences)
            except AssertionError as error:
                error.add_note(f"{puzzle.id}: {' '.join(s.text for s in sentences or [frame])}")
                raise
        if lesson.technique == "contradiction":
            opening, *_, end, closing = lesson.frames
            assert opening.places == closing.removes == lesson.steps[0].removes
            assert "dead end" in end.phrase or end.reasons[-1].phrase == "so stuck"
        removed = removed.union(lesson.steps[0].removes)
        lessons.append(lesson)
    assert state.play_all(lesson.moves).solved
    return lessons


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize("variant", ["6x6", "9x9"])
def test_each_sentence_is_true_and_the_conclusion_follows(variant, level):
    for seed in range(2):
        lessons = checked(killer.generate(seed, variant=variant, level=level))
        assert max(len(lesson.frames) for lesson in lessons) <= (14 if level == "expert" else 4)


@settings(max_examples=15)
@given(st.integers(0, 3), st.data())
def test_lessons_hold_from_any_right_position(seed, data):
    puzzle = killer.generate(seed, level="expert", variant="6x6")
    moves = data.draw(st.sets(st.sampled_from(killer.solve(puzzle).moves), max_size=6))
    assert checked(puzzle, sorted(moves))


def test_a_puzzle_whose_first_hint_has_a_hundred_steps_needs_few_suppositions():
    lessons = checked(killer.daily(date(2027, 1, 9), variant="9x9", level="expert"))
    assert next(index for index, lesson in enumerate(lessons) if lesson.moves) <= 20
    assert Counter(lesson.technique for lesson in lessons)["contradiction"] <= 2
    assert sum(len(lesson.frames) for lesson in lessons) <= 150


def test_higher_tiers_shorten_the_way_where_singles_reach_no_entry():
    puzzle = killer.generate(5, level="expert")
    assert sum(lesson.technique == "contradiction" for lesson in checked(puzzle)) <= 10


def test_the_rule_of_45_shows_its_arithmetic():
    state = killer.start(killer.generate("A7K3Q", level="medium"), "r9c7=6")
    lesson = next(one for _, _, one in follow(killer, state) if one.technique == "rule of 45")
    assert lesson.nudge == "Add up the cages of row 1."
    assert lesson.text == (
        "The digits in row 1 add up to 45. The whole cages there make 11+11+4+14 = 40. "
        "That leaves 45\N{MINUS SIGN}40 = 5 for r1c3. So put 5 in r1c3."
    )


def first(level, seed, words):
    """The first frame of a puzzle's lessons that has some words, with its position."""
    for state, removed, lesson in follow(killer, killer.start(killer.generate(seed, level=level))):
        for frame in lesson.frames:
            if words in frame.text:
                return state, removed, frame
    raise AssertionError(f"no frame says {words!r}")


def drawn(state, removed, frame):
    """The picture's elements, in the order in which they are painted."""
    return list(ElementTree.fromstring(state.to_svg(hint=frame, removed=removed)).iter())


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("shares a cage", "The 9 in r4c6 shares a cage with r5c7 and r5c8. The only place for 9"),
        ("The cage of", "The cage of r7c9 already has 4. Only 6 fits in r7c9"),
    ],
)
def test_a_single_names_the_digit_in_the_cage_that_it_rests_on(words, start):
    assert first("expert", "A7K3Q", words)[2].text.startswith(start)


def test_a_picture_keeps_the_candidates_of_a_cell_that_a_sum_leaves_one():
    state, removed, frame = first("expert", "A7K3Q", "That leaves only 1 in r1c4")
    parts = drawn(state, removed, frame)
    assert [part.text for part in parts if part.text and part.get("fill") == svg.REMOVED] == ["2"]
    assert all(part.get("fill") != svg.PLACED for part in parts)


def test_a_supposed_digit_does_not_cover_its_cage_s_sum():
    parts = drawn(*first("expert", "A7K3Q", "Suppose that r1c5 is 9"))
    box = next(at for at, part in enumerate(parts) if part.get("stroke") == svg.SUPPOSED)
    assert "29" in [part.text for part in parts[box:]]

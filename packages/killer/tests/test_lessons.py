from collections import Counter
from datetime import date
from itertools import product
from xml.etree import ElementTree

import pytest
from attrs import frozen
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import svg
from seedcore.testing import latin
from seedcore.testing.lessons import check_length, follow
from seedcore.testing.sums import ENDINGS, Reader, items, numbers, passages, ways, worked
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

    def seeing(self, cells, digit):
        """The digit in each other cell that must differ from all of these."""
        every = set(product(range(self.size), repeat=2)) - set(cells)
        return {(*one, digit) for one in every if all(self.differ(one, cell) for cell in cells)}


def read_cage(board, frame, sentences):
    opening, *rest = sentences
    total, cells = board.cage(items(opening, "head")[0])
    reader = board.reader(cells, total)
    stated = [items(opening, name)[0] for name in ("sum", "count", "left", "total")]
    assert stated == [total, len(reader.options), reader.left, total - reader.left]
    reader.is_dead = opening.phrase == "cage: full" and reader.left <= 0
    for step in rest:
        if step.phrase == "required: seen":
            (digit,), holders = items(step, "digit"), items(step, "holders")
            assert reader.needed == {digit}
            assert holders == [cell for cell, own in reader.options.items() if digit in own]
            reader.gone |= board.seeing(holders, digit)
            continue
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


def read_totals(board, houses, cages):
    """The cells and the total of some houses, and then of some cages."""
    region = {cell for house in items(houses, "houses") for cell in board.cells(house)}
    _, total = worked(houses, "total")
    assert total == len(region) // board.size * sum(range(board.size + 1))
    named = [board.cage(head) for head in items(cages, "cages")]
    terms, caged = worked(cages, "caged")
    assert terms == [cage_sum for cage_sum, _ in named]
    assert len(set(items(cages, "cages"))) == len(named)
    return region, total, {cell for _, cells in named for cell in cells}, caged


def read_split(board, step, part):
    """A reader for the cells of a cage other than those of the reader ``part``."""
    total, cells = board.cage(items(step, "head")[0])
    whole = board.reader(cells, total)
    assert items(step, "sum") + items(step, "needed") == [total, whole.left]
    assert set(part.options) < set(whole.options)
    terms, left = worked(step, "left")
    assert terms == [whole.left, part.left]
    assert items(step, "open") == [cell for cell in whole.options if cell not in part.options]
    return board.reader(items(step, "open"), left)


def read_45(board, frame, sentences):
    houses, cages, difference, *rest = sentences
    region, total, covered, caged = read_totals(board, houses, cages)
    is_inside = difference.phrase == "45: left inside"
    assert covered < region if is_inside else covered > region
    assert worked(difference, "sum")[0] == ([total, caged] if is_inside else [caged, total])
    assert items(difference, "leftover") == sorted(covered ^ region)
    reader = board.reader(sorted(covered ^ region), abs(total - caged))
    for step in rest:
        if step.phrase == "split: rest":
            reader = read_split(board, step, reader)
            continue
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


def read_difference(board, frame, sentences):
    houses, cages, sides, *rest = sentences
    region, total, covered, caged = read_totals(board, houses, cages)
    outies, innies = sorted(covered - region), sorted(region - covered)
    assert (items(sides, "outies"), items(sides, "innies")) == (outies, innies)
    signs = dict.fromkeys(outies, 1) | dict.fromkeys(innies, -1)
    empty = [cell for cell in sorted(signs) if cell not in board.entries]
    left = caged - total - sum(sign * board.entries.get(cell, 0) for cell, sign in signs.items())
    granted, kept = {}, {}
    for step in rest:
        if step.phrase == "difference: one side":
            assert items(step, "open") == empty
            assert {signs[cell] * items(step, "left")[0] for cell in empty} == {left}
        elif step.phrase.startswith("difference"):
            more, less = items(step, "more"), items(step, "less")
            cells, gap = (empty, left) if step.phrase.endswith("left") else (signs, caged - total)
            assert sorted(more + less) == sorted(cells)
            (sign,) = {signs[cell] for cell in more} | {-signs[cell] for cell in less}
            if step.phrase == "difference: gap":
                assert worked(step, "gap")[1] == sign * gap > 0
            else:
                assert (items(step, "gap") if "gap" in step.args else [0]) == [sign * gap]
        else:
            (cell,), limit = items(step, "cell"), "limit" in step.args and items(step, "limit")[0]
            if limit:
                digits = range(1, limit + 1) if step.phrase.endswith("most") else range(limit, 10)
            else:
                digits = numbers(step, "digits")
            (kept if step.phrase.startswith("so") else granted)[cell] = set(digits)
    assert all(board.digits(cell) <= digits for cell, digits in granted.items())
    (target,) = set(empty) - set(granted)
    values = {
        signs[target] * (left - sum(signs[c] * d for c, d in zip(granted, way, strict=True)))
        for way in product(*granted.values())
    }
    if frame.places:
        assert [(*target, value) for value in values] == list(frame.places)
    else:
        assert values.intersection(range(1, board.size + 1)) <= kept[target]
        assert all(mark[:2] == target and mark[2] not in kept[target] for mark in frame.removes)


def read_pair(board, frame, sentences):
    """A killer pair or a blocked combination."""
    *holders, closing = sentences
    pair, house = set(items(closing, "digits")), set(board.cells(items(closing, "house")[0]))
    groups = []
    for step in holders:
        if step.phrase == "holder: cell":
            assert board.digits(items(step, "cell")[0]) == set(numbers(step, "digits")) == pair
            groups.append((set(items(step, "cell")), {(digit,) for digit in pair}))
        elif step.phrase == "holder: one of":
            assert set(numbers(step, "digits")) == pair
        else:
            total, cells = board.cage(items(step, "head")[0])
            rest = board.reader(cells, total)
            assert items(step, "sum") == [total]
            assert (len(rest.options) == len(cells)) == (step.phrase == "holder: cage")
            fillings = (way for way in product(*rest.options.values()) if len({*way}) == len(way))
            assert {tuple(sorted(w)) for w in fillings if sum(w) == rest.left} == set(ways(step))
            groups.append((set(rest.options), set(ways(step))))
    (first, first_ways), (second, second_ways) = groups
    assert len(pair) == 2
    assert first | second <= house
    assert first.isdisjoint(second)
    assert all(pair.intersection(way) for way in first_ways)
    if frame.phrase == "killer pair":
        assert all(pair.intersection(way) for way in second_ways)
        cells, digits = house - first - second, pair
    else:
        assert set(ways(closing)) == {way for way in second_ways if not pair <= set(way)}
        cells, digits = second, set(range(1, 10)).difference(*ways(closing))
    assert all(mark[:2] in cells and mark[2] in digits for mark in frame.removes)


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
    if frame.phrase in ("cage", "cage and house", "required digit"):
        read_cage(board, frame, reasons)
    elif frame.phrase.endswith("single: cage"):
        read_single(board, frame)
    elif frame.phrase in ("45", "split"):
        read_45(board, frame, reasons)
    elif frame.phrase.startswith("difference"):
        read_difference(board, frame, reasons)
    elif frame.phrase in ("killer pair", "blocked combination"):
        read_pair(board, frame, reasons)
    elif frame.phrase == "overlap":
        (house,), (digit,) = items(frame, "house"), items(frame, "digit")
        assert board.spots(house, digit) == set(frame.cells)
        assert set(frame.removes) <= board.seeing(frame.cells, digit)
    elif frame.phrase == "dead end: wrong sum":
        total, cells = board.cage(items(frame, "head")[0])
        assert total != sum(board.entries[cell] for cell in cells) == items(frame, "total")[0]
    else:
        latin.CHECKS[frame.phrase](board, frame)


def board_of(state, removed):
    size, rows = state.puzzle.size, state.to_numpy().tolist()
    cages = tuple((total, [divmod(c, size) for c in cells]) for total, cells in state.puzzle.cages)
    entries = {(r, c): d for r, row in enumerate(rows) for c, d in enumerate(row) if d}
    return Board(size, state.puzzle.box, entries, frozenset(removed), cages)


def checked(puzzle, moves=(), edition=None):
    """Follows the coach, and checks each sentence. Gives the lessons."""
    removed, lessons = frozenset(), []
    for state, _, lesson in follow(killer, killer.start(puzzle, moves), edition=edition):
        check_length(lesson)
        board = board_of(state, removed)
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


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_each_sentence_of_edition_2_is_true(level):
    lessons = checked(killer.generate("A7K3Q", level=level, edition=2))
    assert max(len(lesson.frames) for lesson in lessons) <= 4


@pytest.mark.parametrize(
    ("seed", "techniques"),
    [
        (3, {"required digit", "blocked combination"}),
        (13, {"cage splitting"}),
        (19, {"pointing pair", "box-line reduction", "y-wing"}),
        (23, {"killer pair"}),
        (36, {"common peer", "large innies and outies"}),
        (65, {"large innies and outies"}),
        (70, {"innie-outie difference", "x-wing"}),
    ],
)
def test_each_pattern_of_edition_2_is_told_truly(seed, techniques):
    lessons = checked(killer.generate(seed, variant="6x6", level="expert", edition=2))
    assert techniques <= {lesson.technique for lesson in lessons}


def test_every_difference_pair_and_triple_on_offer_is_true():
    phrases = set()
    for seed in range(4):
        puzzle = killer.generate(seed, level="expert", edition=2)
        moves = list(killer.solve(puzzle).moves)
        seedcore.Random(str(seed)).shuffle(moves)
        for count in (0, 12, 24, 36):
            state = killer.start(puzzle, moves[:count])
            steps = killer.deductions(state, "cage combinations")
            board = board_of(state, (mark for step in steps for mark in step.removes))
            for name in ("innie-outie difference", "killer pair", "blocked combination"):
                for step in killer.deductions(state, name, removed=board.excluded)[:25]:
                    read(board, step, step.reasons[0].reasons)
                    phrases.update(sentence.phrase for sentence in step.reasons[0].reasons)
            for step in killer.deductions(state, "hidden triple", removed=board.excluded)[:3]:
                read(board, step, [])
                phrases.add(step.phrase)
    kinds = ("gap", "equal", "gap left", "equal left", "one side")
    assert {f"difference: {kind}" for kind in kinds} < phrases
    assert {"so at least", "so at most", "holder: rest of cage", "hidden subset"} < phrases


def test_edition_2_coaches_through_an_outside_puzzle_that_needs_suppositions():
    puzzle = killer.generate(5, level="expert")
    lessons = checked(puzzle, edition=2)
    assert "contradiction" in {lesson.technique for lesson in lessons}


def test_edition_2_opens_with_the_rule_of_45_as_a_player_would():
    lesson = killer.coach(killer.generate("A7K3Q", level="medium", edition=2))
    assert (lesson.technique, len(lesson.moves)) == ("rule of 45", 1)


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

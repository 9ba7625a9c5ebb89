"""Each sentence of a lesson is checked against its picture, without the engine."""

import re
from itertools import chain, combinations, product

import pytest

from seedcore import Random
from seedcore.testing import lessons
from seedcore.testing.sentences import cells, groups, item, sentences
from seedpuzzles import starbattle
from seedpuzzles.starbattle.pieces import in_pieces

PUZZLES = [
    ("8x8-1", "expert", 8),
    ("10x10-2", "hard", 8),
    ("10x10-2", "expert", 10),
    ("14x14-3", "expert", 4),
]
# Expert puzzles of edition 2 whose patterns, between them, give every kind of reason.
PATTERNED = {"8x8-1": (0, 1, 3, 19, 26, 32), "9x9-2": (0, 2, 5, 7, 8, 18, 23), "14x14-3": (0, 2)}
PATTERNS = [
    *("scattered lines", "undercounting", "overcounting", "fish"),
    *("line pair", "region pair", "2x2 tiling", "finned count"),
]


def touch(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1


def is_block(block):
    return all(touch(*two) for two in combinations(block, 2))


def seatings(open_cells, count):
    for stars in combinations(sorted(open_cells), count):
        if not any(touch(*two) for two in combinations(stars, 2)):
            yield set(stars)


def number(step, name):
    return item(step, name)[1]


def named(text):
    """The houses that a sentence names as "rows 2-4" or as "regions A (r1c1) and C (r1c6)"."""
    if match := re.fullmatch(r"(row|column)s? (\d+)(?:-(\d+))?", text):
        return [(match[1], at) for at in range(int(match[2]), int(match[3] or match[2]) + 1)]
    return [("region", ord(letter) - ord("A") + 1) for letter in re.findall("[A-Y]", text)]


class Picture:
    """The marks of a frame. Each kind of sentence has a method that gives what it proves."""

    def __init__(self, state, supposed):
        self.quota, size = state.puzzle.stars, state.puzzle.size
        regions, rows = state.puzzle.regions, state.rows
        self.cells, self.wanted = set(product(range(size), repeat=2)), set()
        self.houses, self.marks = {}, {(row, col): value for row, col, value in supposed}
        for row, col in self.cells:
            region = ord(regions[row][col]) - ord("A") + 1
            for house in ("row", row + 1), ("column", col + 1), ("region", region):
                self.houses.setdefault(house, set()).add((row, col))
            if rows[row][col] != ".":
                self.marks[row, col] = int(rows[row][col])

    def of(self, step, name):
        """The houses of an argument. A region that comes with a cell holds that cell."""
        houses = []
        for key, value in step.args[name][1]:
            kind = houses[-1][0] if key in ("letter", "line") else key
            houses += named(kind if kind.startswith("region ") else f"{kind} {value}")
            for row, col in re.findall(r"r(\d+)c(\d+)", str(value)):
                assert (int(row) - 1, int(col) - 1) == min(self.houses[houses[-1]])
        return houses

    def open(self, houses):
        return {cell for house in houses for cell in self.houses[house]} - self.marks.keys()

    def need(self, houses):
        placed = sum(self.marks.get(cell, 0) for house in houses for cell in self.houses[house])
        return self.quota * len(houses) - placed

    def house(self, step, name="house"):
        """The open cells of a step's houses, and the stars that they need, as the step says."""
        houses = self.of(step, name)
        assert number(step, "stars") == self.need(houses)
        return self.open(houses), self.need(houses)

    def ruled_out(self, star):
        filled = [
            house for house, own in self.houses.items() if star in own and self.need([house]) == 1
        ]
        return self.open(filled) | {
            cell for cell in self.cells - self.marks.keys() if touch(cell, star)
        }

    def obvious(self, step=None):
        stars = [cell for cell, value in self.marks.items() if value]
        full = [house for house in self.houses if self.need([house]) == 0]
        if step and "around" in step.args:
            stars = cells(step, "around") if "around" in step.phrase else stars
            assert all(self.marks[star] for star in stars)
            assert set(self.of(step, "full")) <= set(full)
            full = self.of(step, "full")
        around = {
            cell
            for cell in self.cells - self.marks.keys()
            if any(touch(cell, star) for star in stars)
        }
        return {(*cell, 0) for cell in around | self.open(full)}

    def last(self, step):
        open_cells, need = self.house(step)
        assert list(seatings(open_cells, need)) == [cells(step, "seats")]
        assert (open_cells == cells(step, "seats")) == (step.phrase != "last: one way")
        return {(*cell, 1) for cell in cells(step, "seats")}

    def beyond_blocks(self, step, open_cells, most):
        """The open cells outside the blocks that a step names, which hold `most` stars at most."""
        blocks = groups(step, "squares")
        assert len(blocks) <= most
        assert all(map(is_block, blocks))
        return open_cells.difference(*blocks)

    def core(self, step):
        """Cells that must hold a star."""
        core, need = self.house(step)
        assert need > 0
        for limit in step.reasons:
            assert self.house(limit) == (core, need)
            core = self.beyond_blocks(limit, core, need - 1)
        if "core" in step.args:
            assert cells(step, "core") == core or number(step, "core") == len(core)
        return core

    def vital(self, step):
        (cell,) = self.core(step)
        return {(*cell, 1)}

    def crowded(self, premise, conclusion):
        return self.closes(self.core(premise), conclusion)

    def closes(self, core, conclusion):
        proved = set()
        for cell in self.wanted - core:
            far = {other for other in core if not touch(cell, other)}
            if conclusion.phrase == "closes: touch or houses":
                far -= self.ruled_out(cell)
            elif conclusion.phrase != "closes: touch":
                (house,) = self.of(conclusion, "outer")
                assert self.need([house]) == 1
                if cell in self.houses[house]:
                    far = (core if conclusion.phrase == "closes: house" else far) - self.houses[
                        house
                    ]
            if not far:
                proved.add((*cell, 0))
        return proved

    def alone(self, step):
        open_cells, need = self.house(step)
        assert need > 1
        return {(*cell, 0) for cell in open_cells if open_cells <= self.ruled_out(cell)}

    def within(self, step):
        (part, need), whole = self.house(step, "named"), self.of(step, "whole")
        assert part <= self.open(whole)
        assert need == self.need(whole)
        return {(*cell, 0) for cell in self.open(whole) - part}

    def overflow(self, *steps):
        *premises, conclusion = steps
        lines, owed, counted = self.of(conclusion, "whole"), 0, []
        for step in premises:
            open_cells, need = self.house(step, "named")
            room = 0 if step.phrase == "outside: none" else number(step, "room")
            outside = open_cells - self.open(lines)
            assert not (self.beyond_blocks(step, outside, room) if room else outside)
            assert not room or number(step, "owed") == need - room
            owed, counted = owed + need - room, counted + self.of(step, "named")
        assert len(set(counted)) == len(counted)
        assert owed == number(conclusion, "owed") == self.need(lines)
        return {(*cell, 0) for cell in self.open(lines) - self.open(counted)}

    def squeeze(self, premise, conclusion):
        open_cells, need = self.house(premise, "named")
        assert not self.beyond_blocks(premise, open_cells, need)
        blocks = [block & open_cells for block in groups(premise, "squares")]
        if conclusion.phrase == "split: star":
            return {(*cell, 1) for block in blocks if len(block) == 1 for cell in block}
        if conclusion.phrase == "split: fill":
            outer, need = self.house(conclusion, "outer")
            inside = [block for block in blocks if block <= outer]
            assert len(inside) == need
            return {(*cell, 0) for cell in outer.difference(*inside)}
        core = cells(conclusion, "core")
        assert core in blocks
        others = self.wanted - core
        return {(*cell, 0) for cell in others if all(touch(cell, own) for own in core)}

    def listed(self, step, name, expected):
        """The cells `expected`, which an argument lists, or counts while the picture shows them."""
        assert cells(step, name) == expected or number(step, name) == len(expected)
        if hasattr(step, "supposed"):
            assert {mark[:2] for mark in step.pattern} == expected
        return expected

    def sides(self, step):
        """The open cells of the two sides of a count, and how many more stars the second takes."""
        (part, need), whole = self.house(step, "named"), self.of(step, "whole")
        assert number(step, "total") == self.need(whole)
        return part, self.open(whole), self.need(whole) - need

    def share(self, premises, step):
        """A part of one region, and the stars that the other regions' shares leave to it."""
        (own, need), lines = self.house(step, "named"), self.of(step, "whole")
        band, total, inside = self.open(lines), self.need(lines), step.phrase == "share: at least"
        supplied, counted = 0, self.of(step, "named")
        for premise in premises:
            open_cells, needed = self.house(premise, "named")
            assert self.of(premise, "whole") == lines
            assert premise.phrase.startswith("share" if inside else "outside")
            room = number(premise, "room") if "room" in premise.args else needed * inside
            if premise.phrase != "share: all":
                tiled = open_cells & band if inside else open_cells - band
                assert not (self.beyond_blocks(premise, tiled, room) if room else tiled)
            supplied += room if inside else needed - room
            counted += self.of(premise, "named")
        assert len(set(counted)) == len(counted)
        said = [number(step, name) for name in ("total", "supplied", "left")]
        assert said == [total, supplied, total - supplied]
        assert (step.phrase == "share: none") == (supplied == total)
        if inside:
            assert band <= self.open(counted)
            return own & band, total - supplied
        return own - band, need - (total - supplied)

    def area(self, *steps):
        """Some cells, and the stars that the sentences show them to hold at least."""
        *premises, step = steps
        if step.phrase == "pair: together":
            houses = self.of(step, "named")
            area, held = self.open(houses), self.need(houses)
        elif step.phrase == "leftover: count":
            part, whole, held = self.sides(step)
            assert part <= whole
            area = whole - part
        else:
            area, held = self.share(premises, step)
        assert number(step, "held") == held > 0
        return self.listed(step, "area", area), held

    def held(self, *steps):
        """What follows from the stars of an area."""
        ending = [step for step in steps if step.phrase.startswith(("held", "closes"))]
        (core, held), first, last = self.area(*steps[: -len(ending)]), ending[0], ending[-1]
        if last.phrase == "held: fill":
            outer = self.of(last, "outer")
            assert core <= self.open(outer)
            assert self.need(outer) == held == number(last, "held")
            return {(*cell, 0) for cell in self.open(outer) - core}
        if first.phrase.startswith("held"):
            assert number(first, "held") == held
            core = self.beyond_blocks(first, core, held - 1)
        if last.phrase.startswith("held"):
            (cell,) = core
            return {(*cell, 1)}
        if "core" in first.args:
            self.listed(first, "core", core)
        return self.closes(core, last)

    def fins(self, premise, inference, closes):
        part, whole, spare = self.sides(premise)
        fins = self.listed(inference, "fins", self.listed(premise, "fins", part - whole))
        if inference.phrase == "fins: short":
            assert spare < 0
        else:
            assert spare == 0
            self.wanted &= whole - part
        return self.closes(fins, closes)

    def prove(self, steps):
        """The marks that some sentences prove, of which only the last makes any."""
        step = steps[-1]
        match step.phrase.partition(":")[0]:
            case "crosses":
                assert set(step.places) == self.obvious()
                return self.obvious()
            case "crowded" if step.reasons:
                return self.crowded(*step.reasons)
            case "closes" if any("held" in premise.args for premise in steps):
                return self.held(*steps)
            case "closes" if "fins" in steps[0].args:
                return self.fins(*steps)
            case kind:
                methods = {"closes": self.crowded, "crowded": self.alone, "split": self.squeeze}
                return (methods.get(kind) or getattr(self, kind))(*steps)

    def check(self, premises, frame):
        step, passing = frame, None
        self.wanted = {mark[:2] for mark in frame.places}
        if frame.phrase.endswith("and then"):
            step, passing = frame.reasons
        own = {mark for mark in frame.places if mark[2] or not passing}
        if step.phrase.startswith("suppose"):
            own = set(frame.places if step.phrase == "suppose: crosses" else frame.places[:1])
        else:
            assert own <= self.prove([*premises, step]), frame.text
        assert own
        assert self.marks.keys().isdisjoint(mark[:2] for mark in frame.places)
        if "marked" in step.args:
            written = {mark[:2] for mark in own}
            assert cells(step, "marked") == written or number(step, "marked") == len(written)
        self.marks |= {(row, col): value for row, col, value in own}
        assert set(frame.places) - own == (self.obvious(passing) if passing else set())

    def check_closing(self, opening, closing):
        """What was supposed is false: one mark, or that several cells are all empty."""
        if closing.phrase != "trial: so one":
            row, col, value = opening.places[0]
            assert closing.places == ((row, col, 1 - value),)
            return
        assert not any(value for *_, value in opening.places)
        core, self.wanted = (
            {mark[:2] for mark in opening.places},
            {mark[:2] for mark in closing.places},
        )
        assert cells(closing, "supposed") == core or number(closing, "supposed") == len(core)
        assert set(closing.places) == self.closes(core, *closing.reasons)

    def is_dead_end(self, step):
        if step.phrase == "dead: too many":
            return self.need(self.of(step, "house")) < 0
        open_cells, need = self.house(step)
        if step.phrase == "dead: blocks":
            assert number(step, "room") < need
            return not self.beyond_blocks(step, open_cells, number(step, "room"))
        left = set() if step.phrase == "dead: no cell" else cells(step, "left")
        return open_cells == left and len(left) < need


@pytest.fixture(scope="module")
def taught():
    taught, random = [], Random("lessons")
    for variant, level, count in PUZZLES:
        for seed in range(count):
            puzzle = starbattle.generate(seed, variant=variant, level=level)
            moves = [move for move in starbattle.solve(puzzle).moves if random.below(20) < seed % 2]
            followed = lessons.follow(starbattle, starbattle.start(puzzle, moves))
            taught += [(state, lesson) for state, _, lesson in followed]
    for variant, seeds in PATTERNED.items():
        for seed in seeds:
            taught += patterns_in(
                starbattle.generate(seed, variant=variant, level="expert", edition=2)
            )
    return taught


def patterns_in(puzzle):
    followed = lessons.follow(starbattle, starbattle.start(puzzle))
    return [(state, lesson) for state, _, lesson in followed if lesson.technique in PATTERNS]


def test_each_sentence_is_true_and_proves_its_marks(taught):
    check_sentences(taught)


def scattered(puzzle, random):
    """Puzzles with one solution, in which a cell has been handed to a region that is far away."""
    for _ in range(200):
        rows = [list(row) for row in puzzle.regions]
        random.choice(rows)[random.below(puzzle.size)] = random.choice(random.choice(rows))
        if len({*chain(*rows)}) == puzzle.size:
            moved = starbattle.parse(rows, stars=puzzle.stars)
            if in_pieces(moved.regions) and starbattle.count(moved) == 1:
                yield moved


def test_no_technique_needs_a_region_to_be_joined():
    sources = {
        "fish": starbattle.replay("starbattle.8x8-1.expert.2.2222U"),
        "scattered lines": starbattle.replay("starbattle.9x9-1.expert.2.2223S"),
        "region pair": starbattle.replay("starbattle.9x9-2.expert.2.22224"),
        "2x2 tiling": starbattle.replay("starbattle.9x9-2.expert.2.22222"),
        "line pair": starbattle.replay("starbattle.9x9-2.expert.2.2222J"),
        "undercounting": starbattle.replay("starbattle.8x8-1.expert.2.22222"),
        "overcounting": starbattle.replay("starbattle.8x8-1.expert.2.2222N"),
        "finned count": starbattle.replay("starbattle.8x8-1.expert.2.22223"),
        "2x2 blocks": starbattle.generate(1, variant="9x9-2", technique="2x2 blocks"),
        "contradiction": starbattle.generate(1, variant="8x8-1", level="expert"),
    }
    taught = []
    for technique, source in sources.items():
        for puzzle in scattered(source, Random("pieces")):
            if any(s.technique == technique for s in starbattle.grade(puzzle, edition=2).steps):
                followed = lessons.follow(starbattle, starbattle.start(puzzle), edition=2)
                taught += [(state, lesson) for state, _, lesson in followed]
                break
    check_sentences(taught)
    techniques = {lesson.technique for _, lesson in taught}
    assert techniques == set(starbattle.techniques_of(2)) - {"guess"}


def check_sentences(taught):
    for state, lesson in taught:
        lessons.check_length(lesson)
        frames, premises = lesson.frames, []
        if lesson.technique in ("short chain", "contradiction"):
            *frames, end, closing = frames
            assert Picture(state, end.supposed).is_dead_end(end), end.text
            assert end.supposed == sum((frame.places for frame in frames), ())
            assert not closing.supposed
            Picture(state, ()).check_closing(frames[0], closing)
        for frame in frames:
            if frame.places:
                Picture(state, frame.supposed).check(premises, frame)
            premises = [] if frame.places else [*premises, frame]
        assert not premises
        assert lesson.frames[-1].places == lesson.steps[0].places


def test_those_lessons_give_each_kind_of_reason(taught):
    steps = (step for _, lesson in taught for frame in lesson.frames for step in sentences(frame))
    assert {step.phrase for step in steps} >= {
        *("last: one way", "vital", "limit: blocks", "closes: house", "closes: touch or houses"),
        *("crowded: alone", "within", "outside: block", "outside: none", "suppose: cross"),
        *(
            "split: star",
            "split: touch",
            "split: fill",
            "dead: blocks",
            "dead: too many",
            "trial: so one",
        ),
        *("leftover: count", "pair: together", "share: block", "share: all", "share: at least"),
        *("share: at most", "share: none", "held: fill", "held: star", "held: core, blocks"),
        *("held: alone", "held: star, blocks", "within: scattered"),
        *("fins: short", "fins: even"),
    }
    assert {lesson.technique for _, lesson in taught} >= set(PATTERNS)


def test_a_pattern_is_taught_with_just_the_marks_that_the_grade_gives_it(taught):
    for state, lesson in taught:
        if lesson.technique in PATTERNS:
            assert lesson.moves == starbattle.hint(state).moves


def test_all_the_obvious_crosses_come_as_one_lesson():
    puzzle = starbattle.generate("A7K3Q", variant="10x10-2")
    stars = [move for move in starbattle.solve(puzzle).moves if move.endswith("1")]
    state = starbattle.start(puzzle, stars[:15])
    lesson = starbattle.coach(state)
    assert set(lesson.steps[0].places) == Picture(state, ()).obvious()
    assert len(lesson.moves) > 50
    assert lesson.text.endswith(f"Cross out the {len(lesson.moves)} marked cells.")


def test_only_edition_1_has_long_lessons_and_only_with_three_stars(taught):
    long = {state.puzzle for state, lesson in taught if len(lesson.frames) > 10}
    assert {(puzzle.edition, puzzle.stars) for puzzle in long} <= {(1, 3)}

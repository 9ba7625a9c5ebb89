from functools import cache
from itertools import product

import pytest
from attrs import evolve, frozen

import seedcore
from packages.variantsudoku.measure.drawn import HOLDS, drawn
from packages.variantsudoku.tests.variant_sentences import REASONS, Clue, left_by_reasons
from seedcore.testing import latin, latin_patterns
from seedcore.testing.latin import item, items
from seedcore.testing.latin_patterns import sees_all
from seedpuzzles import variantsudoku as vs

GAME = seedcore.game("variantsudoku")
MOVES = {"anti-knight": [1, 2], "anti-king": [1, 1]}


def board_of(puzzle):
    """A blank board that knows the puzzle's houses and peers from its data alone."""
    size, data = puzzle.size, puzzle.board()
    cells = [divmod(index, size) for index in range(size**2)]
    labels = list(dict.fromkeys("".join(data["regions"])))
    third = {cell: labels.index(data["regions"][cell[0]][cell[1]]) + 1 for cell in cells}
    term = "region" if "jigsaw" in (puzzle.id or "") else "box"
    homes = {c: {("row", c[0] + 1), ("column", c[1] + 1), (term, third[c])} for c in cells}
    groups = [
        (one["type"], {cells[c] for c in one.get("cells", ())}) for one in data["constraints"]
    ]
    extra = [group for kind, group in groups if kind == "distinct" and len(group) == size]
    names = {(0, 0): "falling diagonal", (0, size - 1): "rising diagonal"}
    names |= {(1, 1): "top left window", (1, 5): "top right window"}
    names |= {(5, 1): "bottom left window", (5, 5): "bottom right window"}
    for number, group in enumerate(extra, 1):
        for cell in group:
            homes[cell].add((names[min(group)], number))

    @cache
    def ways(one, other):
        apart = sorted(abs(a - b) for a, b in zip(one, other, strict=True))
        differing = ("distinct", "cage", "thermo", "renban")
        return {
            f"sees: {kind}"
            for kind, group in groups
            if MOVES.get(kind) == apart or (kind in differing and {one, other} <= group)
        }

    @cache
    def peers(cell):
        return {c for c in cells if c != cell and (homes[c] & homes[cell] or ways(cell, c))}

    @frozen
    class Board(latin.Board):
        constraints = data["constraints"]

        def houses(self, cell):
            return homes[cell]

        def ways(self, one, other):
            return ways(one, other)

        def sees(self, one, other):
            return other in peers(one)

        def clash(self, one, other):
            if one[:2] == other[:2]:
                return one[2] != other[2]
            return one[2] == other[2] and self.sees(one[:2], other[:2])

        def digits(self, cell):
            if cell in self.entries:
                return {self.entries[cell]}
            left = {d for d in range(1, size + 1) if (*cell, d) not in self.excluded}
            return left - set(map(self.entries.get, peers(cell)))

    return Board(size, (1, size), {}, frozenset())


def removal(board, step):
    left = left_by_reasons(board, step)
    assert all(value not in left[row, col] for row, col, value in step.removes)


def entry(board, step):
    cell, digit = item(step, "cell"), item(step, "digit")
    assert step.places == ((*cell, digit),)
    assert left_by_reasons(board, step)[cell] & board.digits(cell) == {digit}


def no_way(board, step):
    assert not Clue(board, step).fillings()


def required(board, step):
    clue, digit, holders = Clue(board, step), item(step, "digit"), items(step, "holders")
    pairs = zip(clue.cells, clue.sets, strict=True)
    assert not clue.fillings([digits - {digit} if c in holders else digits for c, digits in pairs])
    assert sees_all(board, step.removes, holders, digit)


def confined(board, step):
    clue, digit, holders = Clue(board, step), item(step, "digit"), set(items(step, "holders"))
    assert board.spots(item(step, "house"), digit) == holders
    for way in clue.fillings():
        filled = dict(zip(clue.cells, way, strict=True))
        if any(filled[cell] == digit for cell in holders):
            assert all(filled[row, col] != value for row, col, value in step.removes)


def common_peer(board, step):
    assert board.spots(item(step, "house"), item(step, "digit")) == set(step.cells)
    assert sees_all(board, step.removes, step.cells, item(step, "digit"))


def sight(board, step):
    assert step.phrase in board.ways(item(step, "one"), item(step, "other"))


def naked(board, step):
    cell, peers, others = item(step, "cell"), items(step, "peers"), items(step, "others")
    ways = {way for way, _ in items(step, "ways")}
    housed = {board.entries.get(c) for house in items(step, "houses") for c in board.cells(house)}
    assert board.digits(cell) == {item(step, "digit")}
    assert all(board.ways(cell, peer) & ways for peer in peers)
    assert {board.entries[peer] for peer in peers} == set(items(step, "seen"))
    assert all((*cell, digit) in board.excluded for digit in others)
    named = {*items(step, "seen"), *others, *housed, item(step, "digit")} - {None}
    assert len(named) == board.size


def hidden(board, step):
    cell, digit, blockers = item(step, "cell"), item(step, "digit"), items(step, "blockers")
    ways = {way for way, _ in items(step, "ways")} if "ways" in step.args else set()
    assert board.spots(item(step, "house"), digit) == {cell}
    assert all(board.entries[blocker] == digit for blocker in blockers)
    for other in set(board.cells(item(step, "house"))) - {cell, *board.entries}:
        if other in items(step, "others"):
            assert (*other, digit) in board.excluded
        else:
            assert any(
                board.houses(other) & board.houses(b) or board.ways(other, b) & ways
                for b in blockers
            )


def broken(board, step):
    """No digits in the constraint's other cells could mend the entries that are named."""
    kind, every = step.reasons[0].phrase, range(1, board.size + 1)
    for one in (one for one in board.constraints if one["type"] == kind):
        cells = [divmod(cell, board.size) for cell in one["cells"]]
        if set(step.cells) <= set(cells):
            cells = step.cells if kind in ("whisper", "odd", "even") else cells
            sets = [[board.entries[cell]] if cell in step.cells else every for cell in cells]
            ways = (way for way in product(*sets) if one.get("sum") in (None, sum(way)))
            if not any(HOLDS[kind](list(way), board.size) for way in ways):
                return
    raise AssertionError(f"no {kind} is broken")


CHECKS = {
    **latin_patterns.CHECKS,
    "clue": removal,
    "clue: facts": removal,
    "clue: entry": entry,
    "clue: last candidate": entry,
    "clue: no way": no_way,
    "required digit": required,
    "confined digit": confined,
    "common peer": common_peer,
    "dead end: broken": broken,
    **{key: sight for key in GAME.phrases if key.startswith("sees: ")},
    **{
        f"naked single: {k}": naked
        for k in ("peers alone", "peers", "peers and earlier steps", "all three")
    },
    **{
        f"hidden single: {k}": hidden
        for k in ("blocked", "both", "peers", "peers and earlier steps")
    },
}


@cache
def phrases_in(puzzle):
    """Checks every frame of every lesson, and gives the phrases that they had."""
    lessons = latin.checked_lessons(GAME, GAME.start(puzzle), board_of(puzzle), CHECKS)
    frames = [frame for lesson in lessons for frame in lesson.frames]
    return {step.phrase for frame in frames for step in (frame, *frame.reasons)}


def generated(variant, seeds):
    return [vs.generate(seed, variant=variant, level="expert") for seed in range(seeds)]


def caged():
    return [drawn(["cage"], 6, seedcore.Random(f"cages {seed}")) for seed in range(4)]


SEEDS = {
    "9x9-jigsaw": 2,
    "9x9-windoku-xv": 1,
    "9x9-anti-knight": 1,
    "9x9-arrow": 2,
    "9x9-whisper": 1,
    "9x9-kropki-odd-even": 2,
    "6x6-diagonal-thermo": 3,
    "6x6-renban": 4,
}


@pytest.mark.parametrize("variant", SEEDS)
def test_every_frame_is_true_of_its_picture(variant):
    for puzzle in generated(variant, SEEDS[variant]):
        assert phrases_in(puzzle)


def test_the_rule_of_45_and_a_whisper_without_5():
    text = (
        "." * 9 + "\n"
    ) * 9 + "cage 20: r1c1 r1c2 r1c3\ncage 21: r1c4 r1c5 r1c6 r1c7\nwhisper: r5c1 r5c2"
    puzzle = vs.parse(text)
    for technique, phrase in (("rule of 45", "rule: rest"), ("whisper rule", "whisper: middle")):
        step = vs.deductions(puzzle, technique)[0]
        assert step.reasons[0].phrase == phrase
        removal(board_of(puzzle), step)


@pytest.mark.parametrize("view", ["arrow rule", "arrow sums"])
@pytest.mark.parametrize("first", [".", "8"])
def test_an_arrow_with_too_many_sums_to_list(view, first):
    rows = [f"{first}........", "." * 9, "." * 9, ".1.......", *["." * 9] * 5]
    puzzle = vs.parse("\n".join([*rows, "arrow: r1c1 r1c2 r1c3 r1c4"]))
    givens = {(3, 1): 1} | ({(0, 0): 8} if first == "8" else {})
    step = vs.deductions(puzzle, view)[-1]
    assert "sums" not in step.reasons[-1].args
    removal(evolve(board_of(puzzle), entries=givens), step)


def test_cages_are_taught_too_and_the_samples_meet_the_sentences():
    puzzles = [*caged(), *(one for pair in SEEDS.items() for one in generated(*pair))]
    met = set().union(*map(phrases_in, puzzles))
    # The two tests above have the others.
    assert all(
        key.startswith(("arrow: ", "rule: rest", "whisper: middle")) for key in set(REASONS) - met
    )
    assert {"required digit", "confined digit", "sees: anti-knight", "hidden single: peers"} <= met

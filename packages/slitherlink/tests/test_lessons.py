"""Each frame is checked against the board by trying every way to fill what its sentence names."""

import re
from collections import Counter
from itertools import product

import pytest

import seedcore
from seedcore.graphs import parts
from seedcore.testing.lessons import check_length, follow
from seedcore.testing.sentences import item
from seedpuzzles import slitherlink
from seedpuzzles.slitherlink.figure import SIDES, around, edges, ends, flanks, numbers

GAME = seedcore.game("slitherlink")
CORNERS = ["top right", "bottom right", "bottom left", "top left"]
COUNTS = {
    "no line": {0},
    "one line": {1},
    "two lines": {2},
    "at most one": {0, 1},
    "at least one": {1, 2},
    "both or neither": {0, 2},
}


def spot(cell):
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def towards(node, *words):
    return tuple(at + sum(SIDES[word][axis] for word in words) for axis, at in enumerate(node))


def terms(step, name):
    return [term for term, _ in step.args[name][1]]


class Board:
    """A position, with what the earlier frames of a lesson have shown."""

    def __init__(self, state):
        clues = state.puzzle.clues
        self.shape, self.clues = (len(clues), len(clues[0])), dict(numbers(clues))
        self.edges = set(edges(*self.shape))
        self.marks = {
            (y, x): int(state.rows[y][x]) for y, x in self.edges if state.rows[y][x] != "."
        }
        self.facts = []
        """Edges, and the tuples of marks that they can have."""

    def on_grid(self, some):
        return [edge for edge in some if edge in self.edges]

    def ways(self, *nodes):
        """Every way to fill the edges of some dots and clues, by their rules and the facts."""
        own = list(dict.fromkeys(edge for node in nodes for edge in around(*node)))
        known = {edge: self.marks.get(edge) if edge in self.edges else 0 for edge in own}
        found = [{}]
        for node in nodes:
            new = [edge for edge in around(*node) if not found or edge not in found[0]]
            fillings = list(
                product(*([0, 1] if known[edge] is None else [known[edge]] for edge in new))
            )
            totals = {self.clues[node]} if node[0] % 2 else {0, 2}
            grown = (
                way | dict(zip(new, marks, strict=True)) for way in found for marks in fillings
            )
            found = [way for way in grown if sum(map(way.get, around(*node))) in totals]
        facts = [(some, allowed) for some, allowed in self.facts if set(some) <= set(own)]
        return [
            way
            for way in found
            if all(tuple(map(way.get, some)) in allowed for some, allowed in facts)
        ]

    def forces(self, step, *nodes):
        assert all(way[y, x] == value for way in self.ways(*nodes) for y, x, value in step.places)

    def learn(self, pair, counts, *nodes):
        assert {sum(map(way.get, pair)) for way in self.ways(*nodes)} <= counts
        self.facts.append((pair, [two for two in product((0, 1), repeat=2) if sum(two) in counts]))

    def parity(self, pair):
        (odd,) = {
            sum(two) % 2 for two in next(f[1] for f in self.facts[::-1] if set(f[0]) == set(pair))
        }
        return odd

    def lines(self):
        return {edge for edge, value in self.marks.items() if value}

    def assert_small_loop(self, lines):
        """Some of these lines close a loop, which is not the whole answer."""
        while loose := {
            d for d, n in Counter(d for line in lines for d in ends(line)).items() if n == 1
        }:
            lines = {line for line in lines if loose.isdisjoint(ends(line))}
        assert lines
        unmet = any(len(lines & {*around(*cell)}) != clue for cell, clue in self.clues.items())
        assert unmet or self.lines() - lines

    def join(self, is_link):
        """For each cell, the first of those that some edges join it to. None is the margin."""
        cells = [None, *product(*map(range, self.shape))]
        both = {
            edge: [*(cell for cell, _ in flanks(edge, *self.shape)), None][:2]
            for edge in self.edges
        }
        links = (
            tuple(map(cells.index, pair)) for edge, pair in both.items() if is_link(edge, pair)
        )
        return dict(zip(cells, parts(len(cells), links), strict=True))

    def sides(self):
        """For each cell that decided edges join to the margin, 1 if it is inside."""
        known, both = (
            {None: 0},
            {e: [*(c for c, _ in flanks(e, *self.shape)), None][:2] for e in self.marks},
        )
        while new := {
            other: known[one] ^ self.marks[edge]
            for edge, pair in both.items()
            for one, other in (pair, pair[::-1])
            if one in known and other not in known
        }:
            known |= new
        return known


def check_ending(step):
    """The last sentences name just what the step writes."""
    said = {
        (*towards(spot((int(row) - 1, int(col) - 1)), side), int(verb == "Draw"))
        for verb, sides, row, col in re.findall(
            r"(Draw|Cross out) the ([a-z, ]+) of r(\d+)c(\d+)", step.text
        )
        for side in re.findall("|".join(SIDES), sides)
    }
    assert said == set(step.places)


def check_pattern(board, step, cell, dot):
    if step.phrase.startswith("threes"):
        cells = [spot(one) for one in sorted(step.cells)]
        assert [board.clues[one] for one in cells] == [3, *[2] * (len(cells) - 2), 3]
        middle = tuple((a + b) // 2 for a, b in zip(*cells[:2], strict=True))
        if dot:
            between = (
                (y + middle[0] - cells[0][0], x + middle[1] - cells[0][1]) for y, x in cells[:-1]
            )
            board.forces(step, *sorted([*cells, *between]))
        else:
            ways = [way for way in board.ways(*cells, *ends(middle)) if way[middle]]
            assert all(way[y, x] == value for way in ways for y, x, value in step.places)
    else:
        others = [
            towards(cell, *corner.split()) for corner in CORNERS if step.phrase == "corner: 2"
        ]
        board.forces(step, cell, dot, *others)


def check_ahead(board, step, node):
    sides = terms(step, "sides") if node[0] % 2 else terms(step, "ways")
    names = {"up": "top", "down": "bottom", "to the left": "left", "to the right": "right"}
    taken = {towards(node, names.get(side, side)) for side in sides}
    lines, crossed = board.lines() | taken, set(around(*node)) - taken
    crossed |= {edge for edge, value in board.marks.items() if not value}
    marked = {(y, x) for y, x, value in step.pattern if value}
    for _ in marked:
        for dot in {dot for line in lines & marked for dot in ends(line)}:
            exits = set(board.on_grid(around(*dot))) - crossed
            lines |= exits & marked if len(exits) == 2 else set()
    board.assert_small_loop(lines & marked)
    own = around(*node)
    board.facts.append(
        (own, set(product((0, 1), repeat=4)) - {tuple(int(edge in taken) for edge in own)})
    )


def check_trip(board, step, cell):
    flat = step.args["trip"][1]
    trip = list(zip(flat[::2], flat[1::2], strict=True))
    assert all(
        n % 2 == 0 for n in Counter(c for e in trip for c, _ in flanks(e, *board.shape)).values()
    )
    closing = [towards(cell, side) for side in terms(step, "sides")]
    assert set(trip[-len(closing) :]) == set(closing)
    rest, odd = trip[: -len(closing)], 0
    while rest:
        is_known = rest[0] in board.marks
        odd ^= board.marks[rest[0]] if is_known else board.parity(rest[:2])
        rest = rest[1 if is_known else 2 :]
    if len(closing) == 1:
        assert step.places == ((*closing[0], odd),)
    else:
        assert COUNTS[terms(step, "count")[0]] == [{0, 2}, {1}][odd]
        board.facts.append(
            (closing, [two for two in product((0, 1), repeat=2) if sum(two) % 2 == odd])
        )
        board.forces(step, cell)


def check_cut_off(board, step):
    sides, cell = board.sides(), item(step, "cell")
    one, other = (
        (item(step, name) if step.args[name][0] == "cells" else None for name in ("one", "other"))
        if "one" in step.args
        else (None, None)
    )
    side = int(terms(step, "where") == ["inside"])
    if step.phrase == "cut off: so":
        other = item(step, "other") if step.args["other"][0] == "cells" else None
        assert (side, sides[other]) == (board.shown, terms(step, "there") == ["inside"])
        ((y, x, value),) = step.places
        assert {cell, other} - {None} == {one for one, _ in flanks((y, x), *board.shape)}
        assert value == side ^ sides[other]
        return
    is_gate = step.phrase == "cut off: gate"
    barred = {place for place, its in sides.items() if its != side} | ({cell} if is_gate else set())
    joined = board.join(lambda edge, pair: board.marks.get(edge) != 1 and barred.isdisjoint(pair))
    assert sides[other] == side
    assert sides[one] == side if is_gate else one == cell
    assert joined[one] != joined[other]
    board.shown = side if is_gate else 1 - side


def check_frame(board, step):
    kind, _, detail = step.phrase.partition(": ")
    cell = spot(item(step, "cell")) if "cell" in step.args else None
    dot = towards(cell, *terms(step, "corner")[0].split()) if "corner" in step.args else None
    assert "clue" not in step.args or item(step, "clue") == board.clues[cell]
    if kind not in ("suppose", "contradiction"):
        check_ending(step)
    if (
        kind in ("clue", "dot")
        or (detail.startswith("so at a") and kind == "count")
        or step.phrase == "ahead: so"
    ):
        board.forces(step, dot or cell)
    elif kind in ("corner", "meets", "threes"):
        check_pattern(board, step, cell, dot)
    elif kind == "small loop":
        board.assert_small_loop(
            {(y, x) for y, x, _ in step.places} | board.lines() & {m[:2] for m in step.pattern}
        )
    elif step.phrase == "count: across":
        board.learn(
            [towards(cell, side) for side in terms(step, "sides")],
            COUNTS[terms(step, "count")[0]],
            cell,
        )
    elif kind == "count":
        pair = [towards(cell, side) for side in terms(step, "corner")[0].split()]
        board.learn(
            pair, COUNTS[terms(step, "count")[0]], cell if detail.startswith("clue") else dot
        )
    elif kind == "ahead":
        check_ahead(board, step, dot or cell)
    elif kind == "cut off":
        check_cut_off(board, step)
    elif kind == "trip":
        if detail.startswith("so"):
            check_trip(board, step, cell)
    elif detail.startswith("loop and"):
        board.assert_small_loop(board.lines() & {mark[:2] for mark in step.pattern})
    elif kind == "dead end":
        assert not board.ways(dot or cell)
    else:
        value = int(terms(step, "mark" if kind == "suppose" else "truth") == ["a line"])
        assert step.places == ((*towards(cell, *terms(step, "side")), value),)


def checked_phrases(puzzle, is_wanted):
    """Other lessons are only played."""
    for state, _, lesson in follow(GAME, GAME.start(puzzle)):
        check_length(lesson)
        board = Board(state) if is_wanted(lesson) else None
        for frame in lesson.frames if board else ():
            check_frame(board, frame)
            board.marks |= {(y, x): value for y, x, value in frame.places}
            yield frame.phrase


def test_every_frame_of_the_lower_tiers_is_true_of_its_picture():
    met = Counter()
    for puzzle in map(slitherlink.generate, range(12)):
        met.update(checked_phrases(puzzle, lambda lesson: met[lesson.steps[0].phrase] < 10))
    kinds = ("clue:", "dot:", "corner:", "meets:", "threes:", "small loop:")
    assert met.keys() == {key for key in GAME.phrases if key.startswith(kinds)}


@pytest.mark.parametrize(
    ("technique", "phrases"),
    [
        ("corner counts", {"count: clue", "count: dot next", "count: so at a dot"}),
        ("inside and outside", {"trip: so", "trip: so at a clue"}),
        ("small loop ahead", {"ahead: clue", "ahead: dot", "ahead: so"}),
        ("no cut-off", {"cut off: gate", "cut off: so"}),
        ("trip past corners", {"count: across", "trip: so"}),
        ("contradiction", {"suppose", "dead end: loose end", "contradiction: so"}),
    ],
)
def test_every_frame_of_the_upper_tiers_is_true_of_its_picture(technique, phrases):
    puzzles = (slitherlink.generate(seed, technique=technique) for seed in range(6))
    assert {
        phrase for puzzle in puzzles for phrase in checked_phrases(puzzle, lambda one: one.tier > 2)
    } >= phrases

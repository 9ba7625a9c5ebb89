"""Checks each sentence of the coach against the position, by the rules alone."""

from itertools import product

from seedcore.testing.lessons import check_length, follow
from seedpuzzles import akari


class Board:
    def __init__(self, state, supposed=()):
        self.walls = {
            (r, c): w for r, row in enumerate(state.puzzle.walls) for c, w in enumerate(row)
        }
        marks = {(r, c): v for r, row in enumerate(state.rows) for c, v in enumerate(row)}
        marks |= {(r, c): str(v) for r, c, v in supposed}
        self.bulbs = {cell for cell, mark in marks.items() if mark == "1"}
        self.lit = set().union(*map(self.sight, self.bulbs))
        self.free = {cell for cell, mark in marks.items() if mark == "."} - self.lit

    def sight(self, cell):
        seen = set()
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            at = cell
            while self.walls.get(at) == ".":
                seen.add(at)
                at = at[0] + down, at[1] + right
        return seen

    def number(self, wall):
        """The bulbs that a number still needs, and its free cells."""
        row, col = wall
        beside = {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        return int(self.walls[wall]) - len(beside & self.bulbs), beside & self.free

    def sources(self, dark):
        assert dark not in self.lit
        return self.sight(dark) & self.free


def cells(frame, *names):
    return [tuple(cell) for name in names if name in frame.args for cell in frame.args[name][1]]


def holds(board, frame, earlier):
    """Whether a frame is true. ``earlier`` are the frames before it in its lesson."""
    crosses, bulbs = ({mark[:2] for mark in frame.places if mark[2] == v} for v in (0, 1))
    pair, need, free, sources = set(cells(frame, "one", "other")), None, set(), set()
    pairs = [set(cells(one, "one", "other")) for one in earlier]
    assert crosses | bulbs <= board.free
    for wall in cells(frame, "wall"):
        need, free = board.number(wall)
        assert board.walls[wall] == str(frame.args["number"][1][0])
        assert frame.args["need"][1][0][1] == max(need, 0)
    for dark in cells(frame, "dark"):
        sources = board.sources(dark)

    def rest(index):
        """The other free cells of the number, if any, that an earlier frame spoke of."""
        walls = cells(earlier[index], "wall")
        return board.number(walls[0])[1] - pairs[index] if walls else set()

    match frame.phrase.split(": "):
        case ["zero" | "full number"]:
            return need == 0 and crosses <= free and not bulbs
        case ["last place" | "last places"]:
            return bulbs == free and need == len(free)
        case ["own light" | "only light" as kind]:
            return bulbs == sources and len(bulbs) == 1 and (dark in bulbs) == (kind == "own light")
        case ["corner"]:
            return len(free) == need + 1 and all(len(board.sight(c) & free) == 2 for c in crosses)
        case ["blocked light"]:
            return sources == pair and all(pair <= board.sight(c) - {c} for c in crosses)
        case ["either", "number"]:
            return len(free) == need + 1 and pair <= free
        case ["either", "light" | "itself"]:
            return sources == pair
        case ["diagonal", _]:
            return (
                need == 1
                and pair == pairs[0] <= free
                and (crosses, bulbs) == (free - pair, rest(0))
            )
        case ["fills" | "fills and lights"]:
            (cell,) = cells(frame, "cell")
            taken, lit = set(cells(frame, "taken")), set(cells(frame, "lit"))
            return (
                need == 1 and taken <= free - {cell} and cell in free and lit <= board.sight(cell)
            )
        case ["fills", harm]:
            lost = set(cells(earlier[0], "taken", "lit"))
            (cell,) = cells(earlier[0], "cell")
            if harm == "dark":
                return crosses == {cell} and sources <= lost and dark not in board.sight(cell)
            return crosses == {cell} and len(free - lost) < need
        case ["lanes", *ending]:
            lanes = [set(map(tuple, ends)) for ends in frame.args["lanes"][1]]
            along = set().union(*(set.intersection(*map(board.sight, lane)) for lane in lanes))
            assert all(len(lane & pair) == 1 for lane, pair in product(lanes, pairs[:2]))
            assert all(max(lane) in board.sight(min(lane)) for lane in lanes)
            inside = (along & board.free) - lanes[0] - lanes[1]
            return not ending or (crosses, bulbs) == (inside, rest(0) | rest(1))
        case ["linked"]:
            return max(pair) in board.sight(min(pair)) and all(len(pair & p) == 1 for p in pairs)
        case ["linked", "so"]:
            is_far = pair == (pairs[0] | pairs[1]) - pairs[2]
            return is_far and all(pair <= board.sight(c) - {c} for c in crosses)
        case ["dead end", fault]:
            return (
                not sources
                if fault == "dark"
                else need < 0
                if "many" in fault
                else need > len(free)
            )
        case ["suppose", kind]:
            return {"bulb": bulbs, "cross": crosses}[kind] == set(cells(frame, "cell"))
        case ["bulb" | "cross" as kind, "so"]:
            (supposed,) = earlier[0].places
            is_opposite = frame.places == ((*supposed[:2], 1 - supposed[2]),)
            return (
                is_opposite
                and earlier[-1].phrase.startswith("dead end")
                and kind in earlier[0].phrase
            )
    return False


def test_every_frame_is_true_of_its_picture():
    met = set()
    for puzzle in akari.generate_many(40, "TEST", level="expert", variant="8x7"):
        for state, _, lesson in follow(akari, akari.start(puzzle)):
            check_length(lesson)
            for index, frame in enumerate(lesson.frames):
                board = Board(state, frame.supposed)
                assert holds(board, frame, lesson.frames[:index]), (puzzle.id, frame.text)
            met.add(lesson.technique)
    assert met == set(akari.techniques) - {"guess"}


def test_the_coach_crosses_out_nothing_while_a_bulb_is_plain_to_see():
    for puzzle in akari.generate_many(5, "TEST", level="medium"):
        for state, _, lesson in follow(akari, akari.start(puzzle)):
            plain = akari.deductions(state, "last places") + akari.deductions(state, "only light")
            assert bool(plain) == all(move.endswith("=1") for move in lesson.moves)

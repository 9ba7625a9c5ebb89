"""Each sentence about cages, checked against the position without the engine."""

import math
import re
from functools import cache
from itertools import combinations, product

import pytest

import seedcore
from seedcore.testing.latin import checked_lessons, item, items
from seedpuzzles import calcudoku

GAME = seedcore.game("calcudoku")
MEASURES = {"sum": sum, "product": math.prod, "parity": lambda digits: sum(digits) % 2}


def gives(sign, number, digits):
    low, high = min(digits), max(digits)
    made = {"+": sum(digits), "*": math.prod(digits)}
    made |= {"-": high - low, "/": high / low} if len(digits) == 2 else {}
    return number in (made.values() if sign == "?" else [made[sign.replace("=", "+")]])


@cache
def fillings(cage, size):
    """Each way to fill a cage, as a digit for each cell."""
    cells = [divmod(cell, size) for cell in cage.cells]
    clashes = [(a, b) for a, b in combinations(cells, 2) if a[0] == b[0] or a[1] == b[1]]
    every = product(range(1, size + 1), repeat=len(cells))
    ways = (dict(zip(cells, d, strict=True)) for d in every if gives(cage.sign, cage.number, d))
    return [way for way in ways if all(way[a] != way[b] for a, b in clashes)]


def amount(step, name):
    value = item(step, name)
    return value if isinstance(value, int) else ["even", "odd"].index(value[0])


class Reader:
    """Reads a lesson's sentences in turn. ``left`` holds the ways that they leave to its cage."""

    def __init__(self, puzzle):
        self.size, self.met, self.left = puzzle.size, set(), []
        self.cages = {divmod(cage.cells[0], self.size): cage for cage in puzzle.cages}

    def cage(self, step):
        cage = self.cages[item(step, "head")]
        assert item(step, "cage") == ("cage", cage.label)
        return cage

    def begun(self, board, cage):
        ways = fillings(cage, self.size)
        return [w for w in ways if all(board.entries.get(cell, d) == d for cell, d in w.items())]

    def fitting(self, board, cage):
        digits = {cell: board.digits(cell) for cell in fillings(cage, self.size)[0]}
        return [w for w in fillings(cage, self.size) if all(w[c] in digits[c] for c in w)]

    def shares(self, board, step, cage, lines):
        inside = [c for c in fillings(cage, self.size)[0] if board.houses(c) & lines]
        measure = MEASURES[step.phrase.partition(":")[0]]
        assert "part" not in step.args or items(step, "part") == inside
        return lambda way: measure([way[cell] for cell in inside])

    def lists(self, board, step, ways):
        """The sentence lists just these ways, and each sum in it is right."""
        cage, listed = self.cage(step), [text for _, text in items(step, "ways")]
        found = [list(map(int, re.findall(r"\d", text))) for text in listed]
        if "order" in step.phrase:
            assert found == sorted(
                [d for c, d in w.items() if c not in board.entries] for w in ways
            )
        else:
            assert sorted(map(sorted, found)) == sorted(
                map(list, {tuple(sorted(w.values())) for w in ways})
            )
            for text, digits in zip(listed, found, strict=True):
                sign = "+-*/"["+\u2212\xd7÷".index(text[1])] if len(digits) > 1 else "="
                assert cage.sign in (sign, "?")
                assert gives(sign, cage.number, digits)
        assert (len(found) == 1) == bool(re.search(r": (one|order)\b", step.phrase))

    def total(self, board, step):
        kind, lines = step.phrase.partition(": ")[2], set(items(step, "lines"))
        name = step.phrase.partition(":")[0]
        if kind in ("whole", "rest"):
            self.whole = MEASURES[name](list(range(1, self.size + 1)) * len(lines))
            assert amount(step, "total") == self.whole
            self.balance, self.options = step, None
            return
        cage = self.cage(step)
        share = self.shares(board, step, cage, lines)
        fitting = self.fitting(board, cage)
        possible = set(map(share, fitting))
        if kind == "settled":
            assert possible == {amount(step, "share")}
        elif kind == "options":
            assert possible == {*map(int, item(step, "options").split(",")), item(step, "last")}
            self.options = cage, possible
        else:
            partner, options = self.options or (None, {MEASURES[name]([])})
            others = [c for c in self.cages.values() if c not in (cage, partner)]
            crossing = [
                c
                for c in others
                if any(board.houses(divmod(at, self.size)) & lines for at in c.cells)
            ]
            bare = self.balance
            terms = [
                set(map(self.shares(board, bare, c, lines), self.fitting(board, c)))
                for c in crossing
            ]
            settled = [only for (only,) in terms]
            rest = amount(bare, "rest")
            assert sorted(map(int, re.findall(r"\d+", item(bare, "terms")))) == sorted(settled)
            assert item(bare, "odd") == settled.count(1)
            assert MEASURES[name]([*settled, rest]) == self.whole
            assert amount(step, "share" if kind == "own" else "rest") == rest
            wanted = {n for n in possible for one in options if MEASURES[name]([n, one]) == rest}
            self.left = [way for way in fitting if share(way) in wanted]

    def sentence(self, board, step):
        self.met.add(step.phrase)
        kind, _, detail = step.phrase.partition(": ")
        if kind in MEASURES:
            return self.total(board, step)
        cage = self.cage(step)
        begun, fitting = self.begun(board, cage), self.fitting(board, cage)
        house = set(board.cells(item(step, "house"))) if "house" in step.args else set()

        def put(way):
            return {digit for cell, digit in way.items() if cell in house}

        if "ways" in step.args:
            self.lists(board, step, {"fit": fitting, "left": self.left}.get(kind, begun))
        match kind, detail:
            case "ways", _:
                assert ("begun" in detail) <= bool(
                    board.entries.keys() & begun[0].keys() if begun else 0
                )
            case "one cell", _:
                assert len(cage.cells) == 1
            case "last", "one" | "some":
                assert items(step, "digits") == sorted(way[item(step, "cell")] for way in begun)
            case "last", _:
                cell, digits = item(step, "cell"), set(items(step, "digits"))
                seen = {
                    d for at, d in board.entries.items() if board.houses(at) & board.houses(cell)
                }
                assert digits <= seen if detail == "taken" else not digits & board.digits(cell)
            case "needed", _:
                assert board.spots(item(step, "house"), item(step, "digit")) <= fitting[0].keys()
                self.left = [way for way in fitting if item(step, "digit") in put(way)]
            case "blocker", _:
                self.pair = {item(step, "one"), item(step, "other")}
                assert all(put(way) & self.pair for way in fitting)
            case "blocked", _:
                assert self.pair == {item(step, "one"), item(step, "other")}
                self.left = [way for way in fitting if not put(way) >= self.pair]
            case "no way", _:
                assert not (fitting if detail == "fits" else begun)
            case _:
                assert kind in ("fit", "left")
        return None

    def step(self, board, step):
        """A conclusion follows from the ways that its sentences leave."""
        self.left = self.fitting(board, self.cage(step))
        for reason in step.reasons:
            self.sentence(board, reason)
        if "dead end" in step.phrase:
            assert not self.left
        elif step.phrase.startswith("locked"):
            house, digits = item(step, "house"), set(items(step, "digits"))
            for way in self.left:
                assert digits <= {d for cell, d in way.items() if house in board.houses(cell)}
            for row, col, digit in step.removes:
                assert digit in digits
                assert (row, col) in set(board.cells(house)) - self.left[0].keys()
        else:
            assert all(
                way[row, col] == digit for way in self.left for row, col, digit in step.places
            )
            assert all(
                way[row, col] != digit for way in self.left for row, col, digit in step.removes
            )

    def checks(self):
        own = (key for key in GAME.phrases if not key.startswith(("term", "nudge")))
        conclusions = r"(cage|lines?): (put|remove|both|dead end)|locked digits?"
        sentences = r"blocker|(sum|product|parity): .*"
        found = {key: self.step for key in GAME.phrases if re.fullmatch(conclusions, key)}
        return found | {key: self.sentence for key in own if re.fullmatch(sentences, key)}


def read(puzzle):
    reader = Reader(puzzle)
    lessons = list(checked_lessons(GAME, GAME.start(puzzle), (1, puzzle.size), reader.checks()))
    return lessons, reader.met


@pytest.mark.parametrize("technique", calcudoku.teaches("5x5"))
def test_every_frame_of_each_technique_is_true_of_its_picture(technique):
    lessons, _ = read(calcudoku.generate(1, variant="5x5", technique=technique))
    assert technique in {lesson.technique for lesson in lessons}


def test_expert_puzzles_bring_up_nearly_every_sentence():
    kinds = [("5x5", seed) for seed in range(14)] + [("5x5-hidden", 1), ("6x6", 1), ("6x6-plus", 1)]
    puzzles = (calcudoku.generate(seed, variant=kind, level="expert") for kind, seed in kinds)
    met = set().union(*(read(puzzle)[1] for puzzle in puzzles))
    assert {phrase.partition(":")[0] for phrase in met} == {
        *("one cell", "last", "ways", "fit", "left", "no way", "needed", "blocker", "blocked"),
        *MEASURES,
    }

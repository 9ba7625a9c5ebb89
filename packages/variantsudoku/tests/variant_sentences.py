"""What the sentences about a constraint claim, worked out from its rule with no engine."""

from itertools import combinations, pairwise

from packages.variantsudoku.measure.drawn import HOLDS
from seedcore.testing.latin import item, items


class Clue:
    """The cells that a step is about, and the digits that it may take each of them to hold."""

    def __init__(self, board, step):
        self.board, self.cells, self.kind = board, items(step, "clue"), item(step, "kind")[0]
        self.every = set(range(1, board.size + 1))
        self.sets = [
            self.every if step.tier == 1 and cell not in board.entries else board.digits(cell)
            for cell in self.cells
        ]
        self.total = None
        if self.kind == "rest":
            self.total = item(step.reasons[0], "sum")
        elif self.kind != "leftovers":
            self.total = next(one for one in board.constraints if self._is_in(one)).get("sum")

    def _is_in(self, one):
        cells = [divmod(cell, self.board.size) for cell in one.get("cells", ())]
        if self.kind == "whisper":
            return one["type"] == self.kind and set(pairwise(self.cells)) <= set(pairwise(cells))
        is_same = (
            set(self.cells) <= set(cells) if self.kind in ("odd", "even") else self.cells == cells
        )
        return one["type"] == self.kind and is_same

    def choices(self, sets, cells, most=45):
        """Each way to give some cells digits, in which those that see each other differ."""
        ways = [()]
        for at, digits in enumerate(sets):
            seen = [other for other in range(at) if self.board.sees(cells[other], cells[at])]
            longer = ((*way, d) for way in ways for d in sorted(digits) if sum(way) + d <= most)
            ways = [way for way in longer if all(way[other] != way[at] for other in seen)]
        return ways

    def fillings(self, sets=None):
        sets = sets or self.sets
        if self.kind == "arrow":
            shafts = self.choices(sets[1:], self.cells[1:], max(sets[0], default=0))
            return [(sum(way), *way) for way in shafts if sum(way) in sets[0]]
        ways = self.choices(sets, self.cells)
        holds = HOLDS[self.kind]
        return [w for w in ways if holds(list(w), self.board.size) and self.total in (None, sum(w))]

    def support(self):
        ways = self.fillings()
        return [{way[at] for way in ways} for at in range(len(self.cells))]

    def limit(self, kept):
        """For each cell, the digits that a sentence leaves. It names cells or gives a list."""
        return [set(kept.get(cell, self.every)) for cell in self.cells]


def stated(kind):
    def check(clue, step):
        assert clue.kind == kind
        assert item(step, "first") == clue.cells[0]
        for name, value in (("gap", (clue.board.size + 1) // 2), ("count", len(clue.cells))):
            assert name not in step.args or item(step, name) == value
        assert "sum" not in step.args or item(step, "sum") == clue.total
        assert "second" not in step.args or clue.cells[1:] == items(step, "second")
        return clue.limit({})

    return check


def parity(clue, step):
    assert step.phrase == f"rule: {clue.kind}"
    return [{d for d in clue.every if d % 2 == (clue.kind == "odd")}] * len(clue.cells)


def from_one_side(clue, step):
    source = clue.cells.index(item(step, "source"))
    assert set(items(step, "digits")) == clue.sets[source]
    assert set(items(step, "partners")) == clue.support()[1 - source]
    return clue.limit({item(step, "target"): items(step, "partners")})


def no_partner(clue, step):
    assert clue.support() == [clue.every - set(items(step, "digits"))] * 2
    return clue.support()


def both_sides(clue, step):
    assert clue.support() == [set(items(step, "one")), set(items(step, "other"))]
    return clue.support()


def far(clue, digit):
    return {other for other in clue.every if 2 * abs(other - digit) >= clue.board.size}


def middle(clue, step):
    assert not far(clue, item(step, "digit"))
    return [clue.every - {item(step, "digit")}] * len(clue.cells)


def alternating(clue, step):
    low, high = (
        set(range(1, item(step, "low") + 1)),
        set(range(item(step, "high"), clue.board.size + 1)),
    )
    own, other = (low, high) if step.phrase.endswith("low") else (high, low)
    anchor = clue.cells.index(item(step, "anchor"))
    assert all(far(clue, digit) <= (high if digit in low else low) for digit in clue.every)
    assert {digit for digit in clue.sets[anchor] if far(clue, digit)} <= own
    return [other if (at - anchor) % 2 else own for at in range(len(clue.cells))]


def between(clue, step):
    assert [item(step, name) for name in ("first", "middle", "last")] == clue.cells
    assert clue.board.sees(*clue.cells[::2])
    kept = [d for d in clue.every if len(far(clue, d) & (clue.sets[0] | clue.sets[2])) > 1]
    return clue.limit({clue.cells[1]: kept})


def rising(clue, step):
    least, most = [0], [10]
    for up, down in zip(clue.sets, reversed(clue.sets), strict=True):
        least.append(min(d for d in up if d > least[-1]))
        most.insert(0, max(d for d in down if d < most[0]))
    assert (items(step, "least"), items(step, "most")) == (least[1:], most[:-1])
    lows = [1] * len(clue.cells) if step.phrase.endswith("most") else least[1:]
    highs = [9] * len(clue.cells) if step.phrase.endswith("least") else most[:-1]
    return [set(range(low, high + 1)) for low, high in zip(lows, highs, strict=True)]


def least_sum(clue, skipped=None):
    rest = [at for at in range(1, len(clue.cells)) if clue.cells[at] != skipped]
    return min(
        map(sum, clue.choices([clue.sets[a] for a in rest], [clue.cells[a] for a in rest], 9))
    )


def least(clue, step):
    assert item(step, "least") == least_sum(clue)
    return clue.limit({clue.cells[0]: range(least_sum(clue), 10)})


def room(clue, step):
    limits = dict(zip(items(step, "limited"), items(step, "limits"), strict=True))
    assert item(step, "most") == max(clue.sets[0])
    assert all(limit == max(clue.sets[0]) - least_sum(clue, cell) for cell, limit in limits.items())
    return clue.limit({cell: range(1, limit + 1) for cell, limit in limits.items()})


def sums(clue, step):
    if "sums" in step.args:
        spelt = {f"{way[0]}={'+'.join(map(str, way[1:]))}" for way in clue.fillings()}
        assert {text for _, text in items(step, "sums")} == spelt
    if "rest" in step.args:
        circle, *shaft = (clue.board.entries.get(cell, 0) for cell in clue.cells)
        assert item(step, "rest") == circle - sum(shaft)
        assert set(items(step, "open")) == set(clue.cells) - set(clue.board.entries)
    assert "totals" not in step.args or set(items(step, "totals")) == clue.support()[0]
    return clue.support()


def fitting(clue):
    """The sets of digits that have a digit for each cell, and a cell for each digit."""
    sets = combinations(sorted(set().union(*clue.sets)), len(clue.cells))
    sets = [one for one in sets if all(digits.intersection(one) for digits in clue.sets)]
    if clue.kind == "renban":
        return {f"{one[0]}-{one[-1]}": set(one) for one in sets if one[-1] - one[0] < len(one)}
    return {"+".join(map(str, one)): set(one) for one in sets if sum(one) == clue.total}


def choices(clue, step):
    assert {text for _, text in items(step, "choices")} == set(fitting(clue))
    return [set().union(*fitting(clue).values())] * len(clue.cells)


def one_place(clue, step):
    cell, digit = item(step, "cell"), item(step, "digit")
    assert all(digit in digits for digits in fitting(clue).values())
    assert [c for c, digits in zip(clue.cells, clue.sets, strict=True) if digit in digits] == [cell]
    return clue.limit({cell: [digit]})


def rest(clue, step):
    size, left, total = clue.board.size, set(clue.board.cells(item(step, "house"))), sum(clue.every)
    assert item(step, "total") == total
    for one in clue.board.constraints:
        cells = {divmod(cell, size) for cell in one.get("cells", ())}
        if one["type"] == "cage" and cells <= left - set(clue.cells):
            left, total = left - cells, total - one["sum"]
    assert (left, total) == (set(items(step, "rest")), item(step, "sum"))
    return clue.limit({})


def leftovers(clue, step):
    board, (kind, first), (_, last) = clue.board, item(step, "from"), item(step, "to")
    lines = {cell for number in range(first, last + 1) for cell in board.cells((kind, number))}
    regions = (set(board.cells(("region", number))) for number in clue.every)
    inside = set().union(*(cells for cells in regions if 2 * len(cells & lines) > board.size))
    sides = [set(items(step, "inner")), set(items(step, "outer"))]
    assert len(inside) == len(lines)
    assert sides == [lines - inside, inside - lines]
    one, other = (set().union(*map(board.digits, side)) for side in sides)
    return [one & other] * len(clue.cells)


REASONS = {
    **{f"rule: {kind}": stated(kind) for kind in set(HOLDS) - {"distinct", "odd", "even"}},
    "rule: thermo, by candidates": stated("thermo"),
    **dict.fromkeys(["rule: odd", "rule: even"], parity),
    **dict.fromkeys(["pair: entry", "pair: candidates"], from_one_side),
    **dict.fromkeys(["pair: no partner", "pair: one without a partner"], no_partner),
    "pair: both": both_sides,
    "whisper: middle": middle,
    **dict.fromkeys(["whisper: from low", "whisper: from high"], alternating),
    "whisper: between": between,
    **dict.fromkeys(["thermo: least", "thermo: most", "thermo: both"], rising),
    **dict.fromkeys(["arrow: least", "arrow: least, by candidates"], least),
    "arrow: room": room,
    **{
        f"arrow: {k}{by}": sums
        for k in ("sums", "rest", "no sum")
        for by in ("", ", by candidates")
    },
    "arrow: totals": sums,
    **dict.fromkeys(["choices", "choices, with entries", "choices, by candidates"], choices),
    "choices: one place": one_place,
    "rule: rest": rest,
    "leftovers": leftovers,
}


def left_by_reasons(board, step):
    """Checks each sentence, and gives the digits that they leave each cell between them."""
    clue = Clue(board, step)
    left = {cell: set(clue.every) for cell in clue.cells}
    for reason in step.reasons:
        for cell, digits in zip(clue.cells, REASONS[reason.phrase](clue, reason), strict=True):
            left[cell] &= digits
    return left

import math
import statistics
from functools import cache
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import calcudoku
from seedpuzzles.calcudoku import checker


def grid(size, *cages):
    return calcudoku.from_dict({"game": "calcudoku", "board": {"size": size, "cages": cages}})


@cache
def squares(size):
    found = [()]
    for _ in range(size):
        rows = list(permutations(range(1, size + 1)))
        found = [
            done + row
            for done in found
            for row in rows
            if all(digit not in done[col::size] for col, digit in enumerate(row))
        ]
    return found


def results(digits):
    low, high = min(digits), max(digits)
    found = {"+": sum(digits), "*": math.prod(digits)}
    if len(digits) == 2:
        found |= {"-": high - low} | ({} if high % low else {"/": high // low})
    return found


def holds(cage, square):
    made = results([square[cell] for cell in cage.cells])
    return cage.number in (made.values() if cage.sign in "?=" else [made.get(cage.sign)])


@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(st.integers())
def test_both_counters_agree_with_trying_every_square(seed):
    """The cages are scattered, of any size, and now and then wrong."""
    random = seedcore.Random(f"{seed}\n")
    square, cells, cages = random.choice(squares(4)), list(range(16)), []
    random.shuffle(cells)
    while len(cells) > 2:
        own = [cells.pop() for _ in range(min(len(cells), random.choice([1, 2, 2, 2, 3, 4, 8, 9])))]
        sign, number = random.choice(list(results([square[cell] for cell in own]).items()))
        cages.append([random.choice([sign, "?"]), number + (random.below(12) == 0), own])
    puzzle = grid(4, *cages)
    cages = puzzle.cages
    truth = sum(all(holds(cage, one) for cage in cages) for one in squares(4))
    assert calcudoku.count(puzzle, None) == checker.count(4, cages, 999, 10**7)[0] == truth
    rows = [square[start : start + 4] for start in range(0, 16, 4)]
    assert calcudoku.check(puzzle, rows).solved == all(holds(cage, square) for cage in cages)


WHOLE, PRODUCT = list(range(81)), math.factorial(9) ** 9


@pytest.mark.parametrize(
    ("cages", "solutions"),
    [
        ([["*", PRODUCT, WHOLE]], 2),
        ([["?", PRODUCT, WHOLE]], 2),
        ([["?", 405, WHOLE]], 2),
        ([["*", PRODUCT + 2**64, WHOLE]], 0),
        ([["*", PRODUCT * 2, WHOLE]], 0),
        ([["?", 404, WHOLE]], 0),
        ([["*", math.factorial(9) ** 4, WHOLE[:36]]], 2),
        ([["*", math.factorial(9) ** 4 * 11, WHOLE[:36]]], 0),
        ([["*", 2**32 + 6, [0, 1]]], 0),
        ([["+", 2**64 + 3, [0, 1]]], 0),
        ([["-", 2**32 - 1, [0, 1]]], 0),
        ([["/", 2**31 + 1, [0, 1]]], 0),
        ([["/", 0, [0, 1]]], 0),
        ([["*", 0, [0, 1]]], 0),
        ([["+", 15 + (at == 0), [at, at + 1, at + 2]] for at in range(0, 81, 3)], 0),
    ],
)
def test_large_cages_and_huge_numbers_are_settled_at_once(cages, solutions):
    assert calcudoku.count(grid(9, *cages), budget=500_000) == solutions


def test_a_product_beyond_64_bits_is_checked_and_taught():
    rows = calcudoku.solve(calcudoku.generate(1, variant="9x9")).rows
    digits = list(map(int, "".join(rows)))
    free = range(0, 81, 2)
    number = math.prod(digits[cell] for cell in free)
    givens = [["=", digits[cell], [cell]] for cell in range(1, 81, 2)]
    assert number > 2**64
    assert calcudoku.check(grid(9, ["*", number, list(free)], *givens), rows).solved
    (fault,) = calcudoku.check(grid(9, ["*", number + 2**64, list(free)], *givens), rows).faults
    assert f"the {number + 2**64}\xd7 cage at r1c1" in fault.text
    steps = calcudoku.deductions(grid(9, ["+", 37, list(range(8))]), "cage combinations")
    assert not any(value < 8 for step in steps for *_, value in step.removes)
    (step,) = calcudoku.deductions(grid(9, ["+", 36, list(range(8))]), "cage combinations")
    assert step.removes == tuple((0, col, 9) for col in range(8))


def test_the_budget_stops_both_counters():
    with pytest.raises(seedcore.BudgetExceeded):
        calcudoku.count(grid(6), None, budget=1000)
    with pytest.raises(seedcore.BudgetExceeded):
        checker.count(6, [], 10**9, 1000)


def test_a_cage_that_cannot_be_filled_is_named():
    with pytest.raises(seedcore.NoSolution, match="no digits can make the 14\xd7 cage at r2c1"):
        calcudoku.solve(grid(4, ["+", 3, [0, 1]], ["*", 14, [4, 5]]))
    with pytest.raises(seedcore.NoSolution, match=r"has no solution$"):
        calcudoku.solve(grid(4, ["=", 3, [0]], ["=", 3, [1]]))


@pytest.mark.parametrize(
    ("row", "texts"),
    [
        ("21..", []),
        ("4...", []),
        ("13..", ["1 and 3 cannot make the 2÷ cage at r1c1."]),
        ("2.2.", ["2 stands more than once in row 1, at r1c1 and r1c3."]),
    ],
)
def test_check_names_the_broken_rule(row, texts):
    faults = calcudoku.check(grid(4, ["/", 2, [0, 1]]), [row, "....", "....", "...."]).faults
    assert [fault.text for fault in faults] == texts


@pytest.mark.parametrize(
    ("technique", "puzzle", "text"),
    [
        (
            "cage combinations",
            grid(4, ["?", 4, [0, 1]]),
            "The ways to make the 4 cage at r1c1 are 1+3 and 1\xd74. Remove 2 from r1c1 and r1c2.",
        ),
        (
            "locked digit",
            grid(4, ["+", 3, [0, 1]]),
            "The only way to make the 3+ cage at r1c1 is 1+2. So row 1 has its 1 and 2 in this "
            "cage. Remove 1 and 2 from r1c3 and r1c4.",
        ),
        (
            "sum of lines",
            grid(4, ["+", 7, [0, 1, 2]]),
            "The digits in row 1 add up to 10. Settled cages and entries make 7, leaving 3. So the "
            "cell must give that 3, from r1c4. That leaves only 3. Put 3 in r1c4.",
        ),
    ],
)
def test_techniques_on_known_positions(technique, puzzle, text):
    assert text in [step.text for step in calcudoku.deductions(puzzle, technique)]


@pytest.mark.parametrize("size", range(3, 10))
@pytest.mark.parametrize(("kind", "signs"), [("", "+-*/="), ("-plus", "+="), ("-hidden", "?=")])
def test_each_size_and_kind_is_made_with_its_own_signs(size, kind, signs):
    level = "easy" if size == 3 else "medium"
    puzzle = calcudoku.generate(size, variant=f"{size}x{size}{kind}", level=level)
    assert (puzzle.size, calcudoku.grade(puzzle).level) == (size, level)
    assert {cage.sign for cage in puzzle.cages} <= set(signs)
    assert sorted(cell for cage in puzzle.cages for cell in cage.cells) == list(range(size**2))


@pytest.mark.parametrize(
    "variant", ["2x2", "10x10", "6x5", "06x06", "6x6-minus", "6x6-plus-hidden"]
)
def test_other_variants_are_refused(variant):
    with pytest.raises(seedcore.Unsupported, match="from 3x3 to 9x9"):
        calcudoku.generate(1, variant=variant)


def test_effort_rises_with_the_level():
    batches = (calcudoku.generate_many(9, "TEST", level=one) for one in calcudoku.variants["6x6"])
    efforts = [statistics.median(map(calcudoku.effort, batch)) for batch in batches]
    assert efforts == sorted(set(efforts))

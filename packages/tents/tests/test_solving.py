import statistics
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import tents
from seedpuzzles.tents import checker

RING = [".T.", "T.T", ".T."]
"""Its four tents stand in the corners, and pair with the trees in two ways."""


def grid(trees, rows=None, columns=None):
    rows, columns = rows or [None] * len(trees), columns or [None] * len(trees[0])
    return tents.parse({"trees": trees, "rows": rows, "columns": columns})


def recount(puzzle, limit):
    return checker.count(puzzle.trees, puzzle.rows, puzzle.columns, limit, 10**7)[0]


def by_trying_all(puzzle):
    """Every set of cells that keeps the rules."""
    cells = [(r, c) for r, row in enumerate(puzzle.trees) for c in range(len(row))]
    trees = [(r, c) for r, c in cells if puzzle.trees[r][c] == "T"]

    def is_beside(one, other):
        return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1

    places = [at for at in cells if at not in trees and any(is_beside(at, t) for t in trees)]
    return [
        chosen
        for chosen in combinations(places, len(trees))
        if all(max(abs(a - c), abs(b - d)) > 1 for (a, b), (c, d) in combinations(chosen, 2))
        and all(
            count in (None, sum(tent[axis] == line for tent in chosen))
            for axis, counts in enumerate((puzzle.rows, puzzle.columns))
            for line, count in enumerate(counts)
        )
        and any(all(map(is_beside, order, trees)) for order in permutations(chosen))
    ]


def test_two_pairings_of_the_same_tents_are_one_solution():
    puzzle = grid(RING)
    assert tents.count(puzzle, None) == recount(puzzle, 9) == 1
    assert tents.solve(puzzle).rows == ["1#1", "#0#", "1#1"]
    assert tents.verify(puzzle)
    assert tents.grade(puzzle).guesses == 0
    # With a tree apart from the ring, the count cannot come from the ladder alone.
    wider = grid([f"{row}..{last}" for row, last in zip(RING, ".T.", strict=True)])
    assert tents.count(wider, None) == recount(wider, 9) == 3


def test_a_ring_of_tents_takes_all_its_trees():
    puzzle = grid([".T..", "T.T.", ".T..", "...T"])
    state = tents.start(puzzle, ["r1c1=1", "r1c3=1", "r3c1=1", "r3c3=1"])
    assert (1, 3, 0) in [step.places[0] for step in tents.deductions(state, "taken tree")]


@settings(max_examples=80, derandomize=True, database=None, deadline=None)
@given(
    st.sets(st.integers(0, 19), min_size=1, max_size=5),
    st.lists(st.sampled_from([None] * 9 + [0, 1, 1, 2]), min_size=9, max_size=9),
)
def test_the_engine_the_checker_and_trying_all_agree(planted, counts):
    trees = ["".join(".T"[r * 5 + c in planted] for c in range(5)) for r in range(4)]
    puzzle = grid(trees, counts[:4], counts[4:])
    solutions = by_trying_all(puzzle)
    assert tents.count(puzzle, None) == recount(puzzle, 10**6) == len(solutions)
    for chosen in solutions[:3]:
        assert tents.check(puzzle, [f"r{r + 1}c{c + 1}=1" for r, c in chosen]).solved


def test_counts_that_do_not_add_up_are_refuted_at_once():
    trees = ["." * 48, ".T." * 16, "." * 48] * 16
    puzzle = grid(trees, [5] * 48, [5] * 48)
    assert tents.count(puzzle, budget=100) == recount(puzzle, 2) == 0


def test_a_board_without_trees_is_solved_unless_it_asks_for_a_tent():
    bare, asking = grid(["..."] * 3, [0, None, 0]), grid(["..."] * 3, [0, 1, 0])
    assert (tents.count(bare), tents.start(bare).solved) == (1, True)
    assert (tents.count(asking), tents.start(asking).solved) == (0, False)


def test_a_grid_of_fifty_cells_a_side_is_solved():
    top, bottom = (tents.generate(seed, variant="24x24", level="hard") for seed in (1, 2))
    trees = [row + "." * 26 for row in top.trees] + ["." * 50] * 2
    trees += ["." * 26 + row for row in bottom.trees]
    puzzle = grid(trees, [*top.rows, 0, 0, *bottom.rows], [*top.columns, 0, 0, *bottom.columns])
    assert tents.parse(puzzle.to_puzzlink()) == puzzle
    assert tents.verify(puzzle)
    assert tents.grade(puzzle).level == "hard"


def test_grass_is_not_needed_to_win():
    puzzle = tents.generate("A7K3Q")
    *others, last = (move for move in tents.solve(puzzle).moves if move.endswith("=1"))
    state = tents.start(puzzle, others)
    assert (state.solved, state.play(last).solved) == (False, True)
    with pytest.raises(seedcore.IllegalMove, match="already solved"):
        tents.hint(state.play(last))


@pytest.mark.parametrize(
    ("puzzle", "moves", "faults"),
    [
        (grid(RING), "r1c1=1 r1c3=1", []),
        (grid(RING), "r1c1=1 r2c2=1", [("touching tents", "The tents in r1c1 and r2c2 touch.")]),
        (
            grid(RING, [1, None, None]),
            "r1c1=1 r1c3=1",
            [("too many tents", "There should be 1 tent in row 1, but it has 2 tents.")],
        ),
        (
            grid(["T..", "...", "..."], [1, None, None]),
            "r2c1=1",
            [("too few tents", "There should be 1 tent in row 1, but it has no tent.")],
        ),
        (
            grid(["T..", "...", "..T"]),
            "r1c3=1",
            [("tent without a tree", "The tent in r1c3 has no tree beside it.")],
        ),
        (
            grid(["T..", "...", "..T"]),
            "r1c2=0 r2c1=0",
            [("tree without a tent", "The tree in r1c1 has no place left for its tent.")],
        ),
        (
            # Each tent has a tree beside it and each tree a tent, but they do not pair off.
            grid([".T.....", ".......", "....T.T"]),
            "r1c1=1 r1c3=1 r3c6=1",
            [
                (
                    "tent without a tree",
                    "The tents in r1c1 and r1c3 need a tree each, but have only r1c2 beside them.",
                )
            ],
        ),
    ],
)
def test_check_names_the_broken_rule(puzzle, moves, faults):
    check = tents.check(puzzle, moves)
    assert ([(one.rule, one.text) for one in check.faults], check.solved) == (faults, False)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_hints_stay_within_the_level_from_any_right_position(level):
    random = seedcore.Random(level)
    for puzzle in tents.generate_many(6, "TEST", level=level, variant="12x9"):
        grade, moves = tents.grade(puzzle), list(tents.solve(puzzle).moves)
        assert (grade.level, puzzle.shape) == (level, (9, 12))
        assert 17 <= "".join(puzzle.trees).count("T") <= 21
        random.shuffle(moves)
        state = tents.start(puzzle, moves[:8])
        while not state.solved:
            hint = tents.hint(state)
            assert hint.tier <= grade.tier
            state = state.play_all(hint.moves)


def test_the_smallest_expert_puzzles_hide_counts_and_so_differ():
    puzzles = list(tents.generate_many(30, "TEST", level="expert", variant="5x5"))
    assert {(one.rows.count(None), one.columns.count(None)) for one in puzzles} == {(2, 2)}
    assert {(tents.count(one), tents.grade(one).level) for one in puzzles} == {(1, "expert")}
    assert len({one.canonical_key() for one in puzzles}) == 30


def test_effort_rises_with_the_level():
    batches = (tents.generate_many(9, "TEST", level=one) for one in tents.variants["8x8"])
    efforts = [statistics.median(map(tents.effort, batch)) for batch in batches]
    assert efforts == sorted(set(efforts))


@pytest.mark.parametrize("variant", ["4x8", "31x30", "08x8"])
def test_other_sizes_are_refused(variant):
    with pytest.raises(seedcore.Unsupported, match="from 5 to 30"):
        tents.generate(1, variant=variant)

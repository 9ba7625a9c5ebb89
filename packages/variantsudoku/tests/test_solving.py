import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from packages.variantsudoku.measure.drawn import HOLDS, drawn, read
from seedpuzzles import variantsudoku as vs
from seedpuzzles.variantsudoku import geometry


def blank(size, *constraints):
    boxes = geometry.boxes(size)
    regions = [list(boxes[start : start + size]) for start in range(0, size**2, size)]
    return read({"givens": ["." * size] * size, "regions": regions, "constraints": constraints})


@pytest.mark.parametrize(
    ("constraint", "solutions"),
    [
        ({"type": "thermo", "cells": [0, 1, 2, 3]}, 288 // 24),
        ({"type": "odd", "cells": [0]}, 288 // 2),
        ({"type": "v", "cells": [0, 1]}, 288 * 4 // 12),
        ({"type": "white dot", "cells": [0, 1]}, 288 * 6 // 12),
        ({"type": "black dot", "cells": [0, 1]}, 288 * 4 // 12),
        ({"type": "whisper", "cells": [0, 1]}, 288 * 6 // 12),
        ({"type": "arrow", "cells": [0, 1, 2]}, 288 * 4 // 24),
        ({"type": "renban", "cells": [0, 1, 2]}, 288 * 12 // 24),
        ({"type": "cage", "sum": 7, "cells": [0, 1, 2]}, 288 * 6 // 24),
        ({"type": "x", "cells": [0, 1]}, 0),
        ({"type": "anti-king"}, 0),
    ],
)
def test_a_constraint_keeps_its_share_of_the_288_small_grids(constraint, solutions):
    assert vs.count(blank(4, constraint), None) == solutions


def test_a_closed_whisper_line_of_odd_length_cannot_alternate():
    assert vs.count(blank(9, {"type": "whisper", "cells": [0, 1, 10, 9, 0]})) == 2
    assert vs.count(blank(9, {"type": "whisper", "cells": [0, 1, 10, 0]}), budget=1000) == 0


def test_learning_settles_what_backtracking_cannot():
    # A digit is in an even number of diamonds, and each diamond has just one of 4 and 8.
    centres = [row * 9 + col for row in (1, 4, 7) for col in (1, 4, 7)]
    lines = [{"type": "renban", "cells": [c - 9, c + 1, c + 9, c - 1]} for c in centres]
    assert vs.count(blank(9, *lines), budget=500_000) == 0


def test_many_solutions_are_counted_within_the_budget_or_not_at_all():
    assert vs.count(blank(9, {"type": "anti-knight"}), 3000) == 3000
    with pytest.raises(seedcore.BudgetExceeded):
        vs.count(blank(9), None, budget=5000)


@settings(max_examples=15, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(sorted(HOLDS)), min_size=1, max_size=3), st.integers())
def test_no_step_goes_wrong_where_constraints_overlap(kinds, seed):
    puzzle = drawn(kinds, 6, seedcore.Random(f"{seed}\n"))
    truth = vs.solve(puzzle).to_numpy()
    for step in vs.grade(puzzle).steps:
        assert all(truth[row, col] == value for row, col, value in step.places)
        assert all(truth[row, col] != value for row, col, value in step.removes)


@pytest.mark.parametrize(
    ("constraint", "moves", "words"),
    [
        ({"type": "thermo", "cells": [0, 1, 2]}, "r1c1=5 r1c3=2", "r1c1 and r1c3 fall"),
        ({"type": "thermo", "cells": [2, 12]}, "r1c3=5 r2c4=5", "on the same thermometer"),
        ({"type": "arrow", "cells": [0, 1, 2]}, "r1c1=3 r1c2=4", "digit in its circle"),
        ({"type": "cage", "sum": 9, "cells": [0, 1]}, "r1c1=3 r1c2=4", "add up to 9"),
        ({"type": "whisper", "cells": [0, 1]}, "r1c1=3 r1c2=7", "less than 5"),
        ({"type": "renban", "cells": [0, 1, 2]}, "r1c1=3 r1c2=6", "too far apart"),
        ({"type": "black dot", "cells": [0, 1]}, "r1c1=3 r1c2=4", "neither is twice"),
        ({"type": "even", "cells": [0, 1]}, "r1c1=3 r1c2=4", "r1c1 must be even"),
        ({"type": "anti-knight"}, "r1c3=3 r2c5=3", "a knight's move apart"),
    ],
)
def test_a_fault_names_its_rule(constraint, moves, words):
    (fault,) = vs.check(blank(9, constraint), moves).faults
    assert fault.rule == constraint["type"]
    assert words in fault.text

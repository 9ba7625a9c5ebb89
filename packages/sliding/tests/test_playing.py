import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import BudgetExceeded, IllegalMove, InvalidPuzzle, NoSolution
from seedpuzzles import sliding
from seedpuzzles.sliding import checker

TWO_LEFT = "1 2 3 / 4 . 6 / 7 5 8"
BANDS = {
    "3x3": [(6, 11), (12, 17), (18, 23), (24, 28)],
    "4x4": [(8, 16), (17, 26), (27, 36), (37, 46)],
    "5x5": [(12, 22), (23, 33), (34, 44)],
}


def boards(size):
    return st.permutations(range(size * size)).map(sliding.Puzzle)


def test_a_move_is_a_tile_or_the_way_that_it_slides():
    start = sliding.start(TWO_LEFT)
    assert start.legal_moves() == ["5", "2", "6", "4"]
    assert [start.play(way).history[0] for way in ("up", "Down", "left", " right")] == list("5264")
    assert start.play(5) == start.play("5")
    assert start.play("5").tiles == ((1, 2, 3), (4, 5, 6), (7, 0, 8))
    assert sliding.check(TWO_LEFT, [5, 8])
    assert sliding.check(TWO_LEFT, "up left")
    assert not sliding.check(TWO_LEFT, "5 8 6")


def test_moves_against_the_rules_are_named():
    assert "Move 2: tile 1 is not next to the blank" in str(sliding.check(TWO_LEFT, "5 1"))
    with pytest.raises(IllegalMove, match="no tile can slide up"):
        sliding.start(TWO_LEFT, "up up")
    for move in ("0", "9", "u", True, 300, -1, None):
        with pytest.raises(InvalidPuzzle, match=r"move 1: .* a tile from 1 to 8"):
            sliding.check(TWO_LEFT, [move])


@given(st.sampled_from([3, 4, 5]).flatmap(boards))
def test_a_swap_changes_the_parity_and_the_wrong_one_needs_no_search(puzzle):
    other = sliding.Puzzle([[{1: 2, 2: 1}.get(t, t) for t in row] for row in puzzle.tiles])
    assert puzzle.solvable != other.solvable
    for verb in (sliding.solve, sliding.grade, sliding.hint, sliding.verify):
        with pytest.raises(NoSolution, match="wrong parity"):
            verb(other if puzzle.solvable else puzzle, budget=0)


def test_a_solved_board():
    goal = [*range(1, 16), 0]
    assert sliding.solve(goal).to_text() == "# 0 moves, the fewest"
    assert (sliding.grade(goal).level, sliding.verify(goal)) == ("easy", True)
    assert sliding.check(goal, sliding.solve(goal).to_text())


def test_a_goal_with_the_blank_first():
    board = [1, 0, *range(2, 16)]
    with pytest.raises(NoSolution, match="from_blank_first"):
        sliding.solve(board)
    assert sliding.solve(sliding.from_blank_first(board)).moves == ("15",)


@pytest.mark.parametrize("variant", BANDS)
def test_each_level_has_every_length_of_its_band_and_no_other(variant):
    for level, (low, high) in zip(sliding.variants[variant], BANDS[variant], strict=False):
        puzzles = sliding.generate_many(60, "TEST", variant=variant, level=level)
        solutions = sliding.solve_many(puzzles)
        assert {len(solution.moves) for solution in solutions} == set(range(low, high + 1))
        assert all(solution.optimal for solution in solutions)


def test_a_shuffled_5x5_says_that_its_route_is_not_proved():
    puzzle = sliding.generate("A7K3Q", variant="5x5", level="expert")
    solution = sliding.solve(puzzle)
    assert (solution.optimal, solution.to_dict()["optimal"]) == (False, False)
    assert solution.to_text().endswith("not proved to be the fewest")
    assert sliding.grade(puzzle).techniques == {"quick route": len(solution.moves)}
    assert 60 <= len(solution.moves) <= 170


def test_nodes_are_what_the_budget_counts(far):
    # The start, then 5 up and 8 left, each of which is the first move tried.
    assert sliding.solve(TWO_LEFT).nodes == 3
    shuffled = sliding.generate("A7K3Q", variant="5x5", level="expert")
    for puzzle in (sliding.generate("A7K3Q", level="hard"), far, shuffled):
        solution = sliding.solve(puzzle)
        assert sliding.solve(puzzle, budget=solution.nodes) == solution
        with pytest.raises(BudgetExceeded, match=f"of {solution.nodes - 1} nodes"):
            sliding.solve(puzzle, budget=solution.nodes - 1)


def test_hints_on_4x4_make_a_shortest_route(far):
    state = sliding.start(far)
    for _ in range(48):
        state = state.play_all(sliding.hint(state).moves)
    assert state.history == sliding.solve(far).moves


def test_hints_from_the_farthest_board_are_cheap_and_win_and_say_which_are_proved():
    state, hints = sliding.start("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"), []
    for _ in range(80):
        hints.append(sliding.hint(sliding.Puzzle(state.tiles), budget=4_000_000))
        state = state.play_all(hints[-1].moves)
    assert state.solved
    assert [hint.technique for hint in hints] == ["quick route"] * 9 + ["shortest route"] * 71
    assert hints[0].text == "Slide 12 left. 81 more moves then finish, though fewer may do."


@settings(max_examples=4)
@given(boards(5).filter(lambda puzzle: puzzle.solvable))
def test_hints_on_5x5_never_loop(puzzle):
    state, seen = sliding.start(puzzle), set()
    while not state.solved:
        assert state.tiles not in seen
        seen.add(state.tiles)
        hint = sliding.hint(sliding.Puzzle(state.tiles))
        assert "{" not in hint.text
        state = state.play_all(hint.moves)


def test_a_hint_is_drawn_and_translated():
    hint = sliding.hint(TWO_LEFT)
    assert (hint.text, hint.cells) == ("Slide 5 up. One more move then finishes.", ((2, 1),))
    words = {"route: one left": "Sposta {slide}.", "term:up": "{number} in su"}
    assert sliding.phrases.translate(hint, words).text == "Sposta 5 in su."
    start = sliding.start(TWO_LEFT)
    assert (start.to_svg().count("<path"), start.to_svg(hint=hint).count("<path")) == (0, 1)


def test_only_the_diagonal_mirror_is_the_same_puzzle():
    one, mirror, other = map(sliding.parse, ("123456708", "123450786", "123456078"))
    assert one.canonical_key() == mirror.canonical_key() != other.canonical_key()


@settings(max_examples=30)
@given(boards(3).filter(lambda puzzle: puzzle.solvable))
def test_the_checker_finds_the_same_length(puzzle):
    moves = len(sliding.solve(puzzle).moves)
    assert checker.solvable_within(puzzle.tiles, moves, 10**8)
    assert not checker.solvable_within(puzzle.tiles, moves - 1, 10**8)


@pytest.mark.parametrize(
    ("route", "cause"),
    [([5], "not bring every tile"), ([8, 5], "move 1 .* illegal"), ([2, 2, 5, 8], "3 or fewer")],
)
def test_the_checker_refuses_a_wrong_route(route, cause):
    with pytest.raises(InvalidPuzzle, match=cause):
        checker.verify(sliding.parse(TWO_LEFT).tiles, route, 1000)


def test_an_id_with_the_wrong_level_fails_verify():
    data = sliding.parse(TWO_LEFT).to_dict() | {"id": "sliding.3x3.hard.1.A7K3Q"}
    with pytest.raises(InvalidPuzzle, match="the puzzle is easy, but the id says hard"):
        sliding.verify(data)

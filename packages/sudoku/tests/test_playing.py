from itertools import pairwise

import pytest

import seedcore
from seedpuzzles import sudoku

PUZZLE = sudoku.parse(
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
)
SOLUTION = sudoku.solve(PUZZLE)
START = sudoku.start(PUZZLE)
# Arto Inkala's puzzle of 2012, which is beyond the ladder.
BEYOND = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def hints(puzzle):
    state = sudoku.start(puzzle)
    while not state.solved:
        hint = sudoku.hint(state)
        yield state, hint
        state = state.play_all(hint.moves)


def test_moves_enter_replace_and_erase():
    state = START.play(" R1C3 = 1 ").play("r1c3=4").play("r1c4=9").play("r1c4=.")
    assert state.history == ("r1c3=1", "r1c3=4", "r1c4=9", "r1c4=.")
    assert (state.rows[0], START.rows[0]) == ("534.7....", "53..7....")
    assert sudoku.start(PUZZLE, state.rows).history == ("r1c3=4",)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("r1c1=4", "r1c1 is given"),
        ("r10c1=4", "outside"),
        ("r0c1=4", "outside"),
        ("r1c3=0", "from 1 to 9"),
        ("r1c3=10", "from 1 to 9"),
        ("a1", "not a move"),
        (None, "not a move"),
    ],
)
def test_an_illegal_move_names_its_rule(move, message):
    with pytest.raises(seedcore.IllegalMove, match=message):
        START.play(move)


def test_check_takes_an_answer_in_any_form():
    state = START.play_all(SOLUTION.moves)
    forms = [SOLUTION.rows, SOLUTION.to_numpy(), " ".join(SOLUTION.moves), state, state.view()]
    assert all(sudoku.check(PUZZLE, form).solved for form in forms)


def test_check_applies_the_rules_rather_than_a_stored_answer():
    assert sudoku.check("." * 81, SOLUTION.rows).solved
    verdict = sudoku.check(PUZZLE, ["r1c3=1"])  # Wrong, but no rule says so yet.
    assert (verdict.solved, verdict.complete, verdict.faults) == (False, False, ())


def test_check_names_each_broken_rule():
    verdict = sudoku.check(
        PUZZLE, ["1" + SOLUTION.rows[0][1:2] + "5" + SOLUTION.rows[0][3:], *SOLUTION.rows[1:]]
    )
    assert (verdict.complete, verdict.solved) == (True, False)
    assert [(fault.rule, fault.cells) for fault in verdict.faults] == [
        ("given", ((0, 0),)),
        ("row", ((0, 0), (0, 2))),
        ("column", ((0, 2), (8, 2))),
        ("box", ((0, 0), (0, 2))),
    ]
    assert verdict.faults[1].text == "5 stands more than once in row 1, at r1c1 and r1c3."


@pytest.mark.parametrize("answer", ["hello", "1" * 80, "1234" * 4, ["r1c1"], [[1]], 7, {"a": 1}])
def test_an_unreadable_answer(answer):
    with pytest.raises(seedcore.InvalidPuzzle):
        sudoku.check(PUZZLE, answer)


def test_a_mistake_gives_the_rule_if_one_is_broken():
    quiet, clashing = (sudoku.hint(START.play(f"r1c3={digit}")) for digit in (1, 7))
    assert (quiet.moves, quiet.text) == (("r1c3=.",), "The 1 in r1c3 is wrong. Erase it.")
    assert clashing.cells == ((0, 2), (0, 4))
    assert "7 stands more than once in row 1" in clashing.text


def test_a_guess_says_that_it_reveals_the_answer():
    hint = sudoku.hint(BEYOND)
    assert (hint.technique, len(hint.steps)) == ("guess", 1)
    assert "reveals part of the answer" in hint.text
    assert sudoku.grade(BEYOND).guesses > 0


def test_every_technique_fires_on_generated_puzzles():
    puzzles = [
        p for level in ("hard", "expert", "evil") for p in sudoku.generate_many(150, 1, level=level)
    ]
    used = {name for grade in sudoku.grade_many(puzzles) for name in grade.techniques}
    assert used | {"guess"} == set(sudoku.techniques_of(1))


def test_each_step_of_a_hint_follows_from_the_steps_shown_before_it():
    shown = 0
    for puzzle in sudoku.generate_many(25, "STEPS", level="expert"):
        for state, hint in hints(puzzle):
            removed = set()
            for step in hint.steps:
                found = sudoku.deductions(state, step.technique, removed=removed)
                assert any(
                    set(step.removes) <= set(other.removes) and step.places == other.places
                    for other in found
                )
                removed |= set(step.removes)
            shown += len(hint.steps) - 1
    assert shown > 25


def clash(a, b):
    boxes = [(row // 3, col // 3) for row, col, _ in (a, b)]
    shared = a[0] == b[0] or a[1] == b[1] or boxes[0] == boxes[1]
    return a != b and (a[:2] == b[:2] or (a[2] == b[2] and shared))


def demands(alive):
    """The candidates of each cell, and of each digit in each house."""
    keys = (
        lambda r, c, d: ("cell", r, c),
        lambda r, c, d: ("row", r, d),
        lambda r, c, d: ("column", c, d),
        lambda r, c, d: ("box", r // 3, c // 3, d),
    )
    groups = {}
    for mark in alive:
        for key in keys:
            groups.setdefault(key(*mark), set()).add(mark)
    return groups


def test_chains_and_contradictions_hold_link_by_link():
    seen = set()
    for puzzle in sudoku.generate_many(30, "CHANS", level="evil"):
        for state, hint in hints(puzzle):
            alive = set(state.candidates())
            for step in hint.steps:
                seen.add(step.technique)
                if step.technique.endswith("chain"):
                    links = [link.pattern for link in step.reasons]
                    assert all(set(link) in demands(alive).values() for link in links)
                    assert all(clash(a[1], b[0]) for a, b in pairwise(links))
                    ends = links[0][0], links[-1][1]
                    assert all(clash(mark, end) for mark in step.removes for end in ends)
                elif step.technique == "contradiction":
                    trial = {mark for mark in alive if not clash(mark, step.removes[0])}
                    for reason in step.reasons[:-1]:
                        for placed in reason.places:
                            assert {placed} in demands(trial).values()
                            trial = {mark for mark in trial if not clash(mark, placed)}
                        trial -= set(reason.removes)
                    assert len(demands(trial)) < len(demands(alive))
                alive -= set(step.removes)
    assert {"x-chain", "xy-chain", "alternating chain", "contradiction"} <= seen


def test_a_site_can_translate_hints():
    italian = {
        "naked single": "In {cells} entra solo il {digit}.",
        "term:cell": "({row}, {column})",
    }
    hint = sudoku.phrases.translate(sudoku.hint(START), italian)
    assert (hint.text, hint.moves) == ("In (5, 5) entra solo il 5.", ("r5c5=5",))
    with pytest.raises(seedcore.Unsupported, match="no placeholder"):
        sudoku.phrases.translate(hint, {"naked single": "{cifra}"})


def test_a_picture_shows_the_notes_that_it_is_given():
    bare, noted = START.to_svg(), START.to_svg(candidates=[(0, 2, 1), (0, 2, 4)])
    assert noted.count("<text") - bare.count("<text") == 2

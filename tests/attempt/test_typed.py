import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import Attempt, IllegalMove, UnreadableMove
from seedcore.attempt.typed.words import column_letters
from seedcore.grid import EdgePuzzle
from tooling.folders import games
from tooling.samples import samples_of

GRIDS = [name for name in seedcore.games() if seedcore.game(name).facts.kind == "deduction"]


@cache
def puzzle_of(kind):
    name, _, variant = kind.partition(" ")
    game = seedcore.game(name)
    level = game.variants[variant][0] if variant else None
    return game.generate("A7K3Q", variant=variant or None, level=level)


def attempt_at(kind, **options):
    return Attempt(puzzle_of(kind), clock=lambda: 0, **options)


def cases(field):
    return [
        pytest.param(f"{name} {one.variant}", one.text, one.result, id=f"{name} {one.text[:20]}")
        for name in games()
        for one in getattr(samples_of(name), field)
    ]


@pytest.mark.parametrize(("kind", "text", "moves"), cases("typed"))
def test_what_people_type_is_read_and_undone_as_one(kind, text, moves):
    attempt = attempt_at(kind)
    assert "|".join(attempt.read_moves(text)) == moves
    assert attempt.state.history == ()
    attempt.play(text)
    assert "|".join(attempt.state.history) == moves
    attempt.undo()
    assert attempt.state.history == () or attempt.puzzle.game == "2048"


@pytest.mark.parametrize(("kind", "text", "cause"), cases("unclear"))
def test_what_is_unclear_is_refused_whole(kind, text, cause):
    attempt = attempt_at(kind)
    with pytest.raises(IllegalMove, match=cause):
        attempt.play(text)
    assert attempt.to_dict() == attempt_at(kind).to_dict()


def test_a_cell_takes_several_notes():
    attempt = attempt_at("killer")
    attempt.note("a1 147", "b1 2, 3 c1-d1 9")
    attempt.note("r1c1=14")
    assert attempt.notes == ["r1c1=7", "r1c2=2", "r1c2=3", "r1c3=9", "r1c4=9"]
    with pytest.raises(UnreadableMove, match="write it again"):
        attempt.note("a1 .")
    large = attempt_at("sudoku 16x16")
    cell = large.state.legal_moves()[0].partition("=")[0]
    large.note(f"{cell} 12 g 3")
    assert large.notes == [f"{cell}={value}" for value in (12, 16, 3)]


def test_a_refusal_is_no_free_look_at_a_mine():
    refusals = set()
    for cell in ("r2c1", "r1c1"):
        attempt = attempt_at("minesweeper", undo_reveals=False)
        attempt.play("c3")
        with pytest.raises(IllegalMove, match="must come last") as refusal:
            attempt.play(f"{cell} {cell}")
        refusals.add(str(refusal.value))
        attempt.play(f"flag p16 open {cell}")
        assert attempt.state.lost == (cell == "r2c1")
    assert len(refusals) == 1


def test_a_word_that_is_no_move_is_unreadable_even_after_one_that_reveals():
    with pytest.raises(UnreadableMove):
        attempt_at("2048", undo_reveals=False).play("up", "nonsense")


def test_a_mine_among_several_cells_loses():
    attempt = attempt_at("minesweeper")
    attempt.play("c3 a2 a1")
    assert (attempt.state.history, attempt.state.lost) == (("open r3c3", "open r2c1"), True)


@pytest.mark.parametrize("name", seedcore.games())
def test_the_games_own_moves_can_share_a_line(name):
    game, state = seedcore.game(name), attempt_at(name).state
    while len(state.history) < 3:
        state = state.play_all(game.hint(state).moves[:3])
    for gap in (" ", ", ", "\n"):
        attempt = attempt_at(name)
        attempt.play(gap.join(state.history))
        assert attempt.state == state


@pytest.mark.parametrize("name", seedcore.games())
@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"rcabfx123 -=,.*>:", "r1c1", "b2", " 1", "flag ", "\n"]) | st.characters()
    )
)
def test_any_text_is_played_as_it_was_read_or_changes_nothing(name, pieces):
    attempt, text, read = attempt_at(name), "".join(pieces), ()
    with suppress(IllegalMove):
        read = attempt.read_moves(text)
    with suppress(IllegalMove):
        attempt.play(text)
    assert attempt.state.history == read


@pytest.mark.parametrize(
    "kind",
    [
        *(name for name in GRIDS if not issubclass(seedcore.game(name).Puzzle, EdgePuzzle)),
        "sudoku 16x16",
        "takuzu 14x14",
        "nonogram 30x30",
    ],
)
def test_an_entry_shows_where_the_labels_say(kind):
    attempt = attempt_at(kind)
    move = seedcore.game(attempt.puzzle.game).solve(attempt.puzzle).moves[-1]
    if attempt.puzzle.layout().beams:  # Only a 0 lights no other cell.
        move = f"{move[:-1]}0"
    row, col = re.findall(r"\d+", move)[:2]
    before = attempt.to_text(coordinates=True).splitlines()
    attempt.play(move)
    after = attempt.to_text(coordinates=True).splitlines()
    [(old, new)] = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    end = max(
        at
        for at, pair in enumerate(zip(old.ljust(len(new)), new, strict=False))
        if len(set(pair)) > 1
    )
    assert new.split()[0] == f"r{row}"
    head = after[: after.index("")]
    if len(head) == 1:
        assert re.search(rf"\D{col}$", head[0][: end + 1])
    else:
        assert "".join(line[end] for line in head).strip() == col
    if kind != "starbattle":
        assert after[-1][: end + 1].endswith(f" {column_letters(int(col) - 1)}")


@pytest.mark.parametrize("name", seedcore.games())
def test_a_labelled_board_follows_play_and_hides_in_a_pause(name):
    attempt = attempt_at(name)
    before = attempt.to_text(coordinates=True)
    attempt.play(*attempt.hint().moves)
    assert attempt.to_text(coordinates=True) != before
    assert attempt.move_help().startswith("Type ")
    assert attempt.move_help() != "Type one or more moves."
    attempt.pause()
    assert attempt.to_text(coordinates=True) == "Paused"

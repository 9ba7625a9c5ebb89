import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import Attempt, IllegalMove, UnreadableMove
from seedcore.attempt.typed.words import column_letters

GRIDS = [name for name in seedcore.games() if seedcore.game(name).facts.kind == "deduction"]


@cache
def puzzle_of(kind):
    name, _, variant = kind.partition(" ")
    game = seedcore.game(name)
    level = game.variants[variant][0] if variant else None
    return game.generate("A7K3Q", variant=variant or None, level=level)


def attempt_at(kind, **options):
    return Attempt(puzzle_of(kind), clock=lambda: 0, **options)


@pytest.mark.parametrize(
    ("kind", "text", "moves"),
    [
        ("killer", "B3 7", "r3c2=7"),
        ("killer", " r2c3  7 ", "r2c3=7"),
        ("killer", "R2 C3: 7", "r2c3=7"),
        ("killer", "row 2, column 3 = 7", "r2c3=7"),
        (
            "killer",
            "a1 1 b1=2,c1 3; d1 4\r\ne1\u00a05 and i9 9",
            "r1c1=1|r1c2=2|r1c3=3|r1c4=4|r1c5=5|r9c9=9",
        ),
        ("killer", "a1 . a2 erase", "r1c1=.|r2c1=."),
        ("nonogram", "r1c1-r1c3=1", "r1c1=1|r1c2=1|r1c3=1"),
        ("nonogram", "B3 to B1 x, o15#", "r3c2=0|r2c2=0|r1c2=0|r15c15=1"),
        ("nonogram", "a1\u2013b1 fill", "r1c1=1|r1c2=1"),
        ("nonogram 30x30", "AD30 1 z1 0", "r30c30=1|r1c26=0"),
        ("starbattle", "r1c2=*", "r1c2=1"),
        ("starbattle", "a1 \u2b50\ufe0f b1 -, c1=- d1 X e1-", "r1c1=1|r1c2=0|r1c3=0|r1c4=0|r1c5=0"),
        ("takuzu", "A1-B1 0", "r1c1=0|r1c2=0"),
        ("trigon", "r3c4 left 0, D3 r 1", "r3c4.left=0|r3c4.right=1"),
        ("lightsout", "B3 press r1c1, a2-b2", "r3c2|r1c1|r2c1|r2c2"),
        ("minesweeper", "C3", "open r3c3"),
        ("minesweeper", "f a1 b1, open F3", "flag r1c1|flag r1c2|open r3c6"),
        ("minesweeper", "c3 c4", "open r3c3"),
        ("wordsearch", "L1 L5, b9-b14", "r1c12-r5c12|r9c2-r14c2"),
        ("typeslide", "row 2 right, c4 up r1<", "r2>|c4^|r1<"),
        ("2048", "lu down", "left|up|down"),
        ("sliding", "15, 12", "15|12"),
        ("freecell", "3 a 3 to home, 1b", "3a|3h|1b"),
        ("klondike", "4c to 4 d 3\u2665 4", "4C:34|draw|3H:W4"),
    ],
)
def test_what_people_type_is_read_and_undone_as_one(kind, text, moves):
    attempt = attempt_at(kind)
    assert "|".join(attempt.read_moves(text)) == moves
    assert attempt.state.history == ()
    attempt.play(text)
    assert "|".join(attempt.state.history) == moves
    attempt.undo()
    assert attempt.state.history == () or kind == "2048"


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("killer", " ", "it is empty"),
        ("killer", "B3", "'b3' is not a move: write r3c5=1"),
        ("killer", "B37", "row 37, column 2, which is outside"),
        ("killer", "r2c37", "outside the 9 rows"),
        ("killer", "B3 7 8", "'8' is not a move"),
        ("killer", "a1 b1 5", "'5' is not a move"),
        ("killer", "a1 b1", "r1c1=b1 needs a value from 1 to 9"),
        ("killer", "2 3 7", "'2' is not a move"),
        ("killer", "a1 1 a2 0", "move 2: r2c1=0 needs a value"),
        ("killer", "a1 *", r"'a1 \*' is not a move"),
        ("killer", "a1 -5", "is not a move"),
        ("killer", "a1 \u00b2", "is not a move"),
        ("killer", "a1 1, " * 2000, "at most 10,000 characters"),
        ("nonogram", "a1-o1 1 " * 200, "at most 2,000 moves"),
        ("nonogram", "a1-c3 1", "must share a row or a column"),
        ("nonogram 30x30", "r2 1", "'r2' is not a move"),
        ("starbattle", "a1 - e1 *", "may mean two things"),
        ("takuzu", "a1 x", "needs a value from 0 to 1"),
        ("sudoku", "a1 1 e1 2", "move 2: r1c5 is given"),
        ("trigon", "r3c4 1", r"write r3c5\.left=1"),
        ("minesweeper", "b3 flag c4", "before the first cell too"),
        ("minesweeper", "flag b3 open", "is not a move"),
        ("lightsout", "a1 1", "'1' is not a move"),
        ("wordsearch", "bison", "give a word's ends"),
        ("wordsearch", "L1, L5", "give a word's ends"),
        ("typeslide", "row 2 up", "is not a move"),
        ("klondike", "4c", "a card and where it goes"),
        ("freecell", "3a 3a", "move 2: "),
    ],
    ids=lambda value: value[:20],
)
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
        *(name for name in GRIDS if name != "trigon"),
        "sudoku 16x16",
        "takuzu 14x14",
        "nonogram 30x30",
    ],
)
def test_an_entry_shows_where_the_labels_say(kind):
    attempt = attempt_at(kind)
    move = seedcore.game(attempt.puzzle.game).solve(attempt.puzzle).moves[-1]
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

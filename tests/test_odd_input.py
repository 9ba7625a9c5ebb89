"""Odd input that any game's readers must take or refuse with one of our errors."""

import pytest

import seedcore
from seedcore import Attempt, DamagedSave, InvalidPuzzle, PuzzleError
from seedcore.attempt import saves
from seedpuzzles import bank, nonogram, sliding, sudoku


@pytest.fixture(params=seedcore.games())
def puzzle(request):
    game = seedcore.game(request.param)
    return game.generate("A7K3Q", level=next(iter(game.variants.values()))[0])


def test_a_separator_that_only_strip_takes_for_space_is_no_crash(puzzle):
    game = seedcore.game(puzzle.game)
    move = game.solve(puzzle).moves[0]
    try:
        state = game.start(puzzle).play(f"\x1c{move}")
    except PuzzleError:
        return
    assert state == game.start(puzzle).play(move)


def test_numbers_are_read_without_such_a_separator():
    assert sliding.start("1 2 3 4 5 6 7 0 8").play("\x1c8").solved
    group = {"game": "sudoku", "levels": "easy", "pool": "\x1c3"}
    assert bank.read_plan({"puzzles": [group]}).size == 3


@pytest.mark.parametrize("answer", ["#1+1", "sum+", "+"])
def test_an_answer_with_nothing_left_of_its_diagram_is_refused(puzzle, answer):
    game = seedcore.game(puzzle.game)
    try:
        check = game.check(puzzle, answer)
    except InvalidPuzzle:
        return
    assert check == game.check(puzzle, [])  # It was a comment.


def test_check_names_the_first_illegal_move_wherever_it_is():
    for before in range(20):
        moves = ["7"] * before + ["3", "nonsense"]
        fault = sliding.check("1 2 3 4 5 6 7 0 8", moves).faults[0]
        assert fault.text.startswith(f"Move {before + 1}: ")


@pytest.mark.parametrize("key", ["\udca5\x1b", "k" * 100_000], ids=["unprintable", "long"])
def test_a_damaged_save_gives_a_short_printable_message(key):
    save = Attempt(sudoku.generate("A7K3Q")).to_dict()
    save["hints"]["policy"][key] = 1
    del save["checksum"]
    with pytest.raises(DamagedSave) as caught:
        Attempt.restore(save | {"checksum": saves.checksum(save)})
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 500


@pytest.mark.parametrize("picture", [b"II*\0\x08\0\0\0", b"P5 12000 12000 255 "])
def test_pillows_warning_is_our_error_where_warnings_are_errors(picture):
    with pytest.raises(InvalidPuzzle, match="image cannot be read"):
        nonogram.from_image(picture)

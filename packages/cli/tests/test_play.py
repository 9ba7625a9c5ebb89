import signal
import subprocess
import sys
from pathlib import Path

import pytest

import seedcore
from seedcore import Attempt
from seedpuzzles import sudoku

PUZZLE = sudoku.generate("A7K3Q")
PLAY = "play sudoku --code A7K3Q"


def saved():
    return Attempt.restore(Path("game.json").read_bytes())


def flowing(text):
    return " ".join(text.split())


@pytest.mark.parametrize("name", seedcore.games())
def test_every_game_takes_lessons_and_typed_moves(run, name):
    game = seedcore.game(name)
    attempt = Attempt(game.generate("A7K3Q"))
    attempt.accept(lesson := attempt.coach())
    attempt.play(*(moves := attempt.hint().moves))
    lines = f"help\nrules\n!\nhint\nok\n{' '.join(moves)}\nundo\nredo\n"
    status, text, error = run(f"play {name} --code A7K3Q --save game.json", stdin=lines)
    assert (status, error, text.count("Not done")) == (0, "", 1)
    assert flowing(lesson.nudge) in flowing(text)
    assert attempt.to_text(coordinates=True) in text
    assert (saved().state, saved().removed) == (attempt.state, attempt.removed)


def test_a_win_ends_the_game_with_the_line_to_share(run):
    status, text, _ = run(PLAY, stdin=" ".join(sudoku.solve(PUZZLE).moves) + "\nundo\n")
    assert (status, "Undone" in text) == (0, False)
    assert text.splitlines()[-1].startswith("Sudoku medium A7K3Q: solved in 0:0")


def test_the_coach_comes_in_stages_for_one_hint(run):
    lesson = sudoku.coach(PUZZLE)
    stages = lesson.nudge, lesson.text, f"Play: {lesson.moves[0]}", f"Played {lesson.moves[0]}"
    for count in range(4):
        text = flowing(run(PLAY, stdin="hint\n" + "\n" * count)[1])
        assert [stage in text for stage in stages] == [n <= count for n in range(4)]
        assert text.endswith("1 hint")


def test_notes_and_broken_rules_are_shown(run):
    text = run(PLAY, stdin="note a1 97 b1 3\nA1 5\n")[1]
    assert "Notes r1  c1:79  c2:3\n" in text
    assert "Notes r1  c2:3\nPlayed r1c1=5\n5 stands more than once in row 1" in text


def test_a_lesson_about_candidates_lists_them(run):
    text = run("play killer --code A7K3Q", stdin="hint\n\n")[1]
    place = seedcore.game("killer").coach("killer.9x9.medium.1.A7K3Q").removes[0].partition("=")[0]
    assert f"{place}:123456789" in text.partition("Candidates")[2]


def test_a_card_player_can_go_back_to_where_the_game_could_be_won(run):
    game = seedcore.game("freecell")
    state = game.start(game.generate("A7K3Q"), "8a 8b 8c 8d")
    way = game.last_winnable(state)
    assert way.undone
    lines = "\n".join([*state.history, "win?", "back"])
    text = run("play freecell --code A7K3Q --save game.json", stdin=lines)[1]
    assert flowing(str(way)) in flowing(text)
    assert (saved().state.history, saved().hints_used) == (state.history[: way.kept], 1)


def test_giving_up_shows_the_solution(run):
    text = run(PLAY, stdin="give up\n")[1]
    assert sudoku.solve(PUZZLE).to_text().splitlines()[1] in text
    assert "gave up after" in text


def test_a_saved_game_goes_on_and_is_never_replaced_by_another(run):
    run(f"{PLAY} --save game.json", stdin=b"\xef\xbb\xbfa1 1\r\n\xff\rquit\r\nb1 3\r\n")
    assert (saved().state.history, saved().paused) == (("r1c1=1",), True)
    for words in (PLAY, "play sudoku", "play sudoku --level medium"):
        assert run(f"{words} --save game.json", stdin="undo\nredo\nb1 3\n")[0] == 0
    assert saved().state.history == ("r1c1=1", "r1c2=3", "r1c2=3", "r1c2=3")
    before = Path("game.json").read_bytes()
    for words in ("killer", "sudoku --level hard", "sudoku --code 22222", "sudoku --daily"):
        status, _, error = run(f"play {words} --save game.json")
        assert (status, f"game.json holds {PUZZLE.id}" in error) == (2, True)
    assert Path("game.json").read_bytes() == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("two.txt", "two.txt holds several puzzles"),
        ("lost.txt", "lost.txt: No such file"),
        ("-", "the moves come from stdin"),
        (f"{PUZZLE.id} --level hard", "a puzzle or --level, not both"),
        ("--daily --code A7K3Q", "the daily has no code"),
        ("--save two.txt", "two.txt: the save is damaged"),
        ("--save nowhere/game.json", "there is no folder"),
    ],
)
def test_refusals_come_before_the_game(run, words, cause):
    Path("two.txt").write_text(lines := f"{PUZZLE.to_line()}\n" * 2)
    status, text, error = run(f"play sudoku {words}")
    assert (status, text, Path("two.txt").read_text()) == (2, "", lines)
    assert cause in error


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_the_game_quietly():
    command = [sys.executable, "-m", "seedpuzzles.cli", *PLAY.split()]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def hear_ctrl_c():  # A job in the background inherits a deaf ear.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, text=True, preexec_fn=hear_ctrl_c, **pipes) as game:
        assert any("help for more" in line for line in game.stdout)
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, "")
        assert game.stdout.read().endswith("playing for 0:00, no hints\n")

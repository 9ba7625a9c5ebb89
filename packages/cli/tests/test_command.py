import io
import json
import os
import subprocess
import sys

import attrs
import pytest

import seedcore
from seedcore.testing import corpus
from seedpuzzles import sudoku

ONE, TWO = sudoku.generate_many(2, 1)
LINES = f"{ONE.to_line()}\n{TWO.to_line()}\n"
SOLVED = [sudoku.solve(puzzle).to_line() for puzzle in (ONE, TWO)]
COMMAND = [sys.executable, "-m", "seedpuzzles.cli"]


def test_games(run):
    assert run("games --format line")[1].split() == seedcore.games()
    assert "  9x9            easy medium hard expert evil" in run("games")[1]


@pytest.mark.parametrize("name", seedcore.games())
def test_every_game_goes_through_every_command(run, name):
    game = seedcore.game(name)
    level = next(iter(game.variants.values()))[0]
    puzzle = game.generate("A7K3Q", level=level)
    for form in ("text", "line", "json"):
        status, text, _ = run(f"generate {name} --code a7k3q --level {level} --format {form}")
        assert (status, game.parse(text)) == (0, puzzle)
    assert run(f"grade {name}", stdin=text)[1].startswith(level)
    assert json.loads(run(f"hint {name} --format json", stdin=text)[1])["moves"]
    assert run(f"solve {name} -o answer.json", stdin=text)[0] == 0
    verdict = json.loads(run(f"check {name} - answer.json --format json", stdin=text)[1])
    assert verdict["solved"] == game.check(puzzle, game.solve(puzzle)).solved
    counted = run(f"count {name}", stdin=text)[:2]
    assert counted == ((0, "1\n") if game.facts.kind == "deduction" else (2, ""))


@pytest.mark.parametrize("name", seedcore.games())
def test_rules(run, name):
    game = seedcore.game(name)
    facts, puzzle = game.facts, game.generate(1, level=next(iter(game.variants.values()))[0])
    assert run(f"rules {name}")[1].split() == f"{facts.title} {facts.rules}".split()
    assert json.loads(run(f"rules {name} --format json")[1])["rules"] == facts.rules
    own = run(f"rules {name} {puzzle.id} --format line")
    assert own == (0, f"{facts.rules_of(puzzle.board())}\n", "")


def test_rules_of_a_bad_puzzle_and_of_a_game_that_states_none(run, monkeypatch):
    assert run("rules sudoku 123")[:2] == (1, "")
    monkeypatch.setattr(sudoku, "facts", attrs.evolve(sudoku.facts, rules=""))
    assert run("rules sudoku") == (2, "", "seedpuzzles: sudoku does not state its rules\n")


def test_a_batch_is_the_librarys(run):
    assert run("generate sudoku --seed 1 -n 2 --format line")[1] == LINES
    assert list(sudoku.read(io.StringIO(run("generate sudoku --seed 1 -n 2")[1]))) == [ONE, TWO]


def test_daily(run, monkeypatch):
    text = run("daily sudoku 2026-12-25 --level HARD --first-day 2026-10-21")[1]
    assert text.startswith("# sudoku.9x9.hard.1.2026-12-25, daily number 66\n")
    monkeypatch.setenv("KEY", "swordfish")
    text = run("daily sudoku --day 2026-12-25 --secret-env KEY")[1]
    assert sudoku.parse(text) == sudoku.daily("2026-12-25", secret="swordfish")


def test_a_bad_row_is_named_and_the_others_are_solved(run, tmp_path):
    rows = [ONE.to_line(), "1" * 80, "." * 81, TWO.to_line()]
    (tmp_path / "in.txt").write_text("\n".join(rows))
    status, out, err = run("solve sudoku --format line missing.txt in.txt")
    assert (status, out.split()) == (1, SOLVED)
    assert err.splitlines() == [
        "seedpuzzles: missing.txt: No such file or directory",
        "seedpuzzles: in.txt: line 2: the puzzle has 80 cells; a 9x9 Sudoku has 81",
        "seedpuzzles: in.txt: line 3: the puzzle has several solutions",
    ]


@pytest.mark.parametrize("form", [ONE.id, ONE.to_line(), ONE.to_puzzlink(), ONE.to_tatham()])
def test_a_puzzle_can_be_an_argument(run, form):
    assert run("solve sudoku --format line", form)[1] == f"{SOLVED[0]}\n"


def test_count_says_when_it_stopped(run):
    assert run("count sudoku --limit 5", "." * 81, ONE.id)[1] == "5 or more\n1\n"


def test_a_hint_starts_from_the_entries(run):
    move = sudoku.hint(ONE).moves[0]
    wrong = move[:-1] + str(int(move[-1]) % 9 + 1)
    assert run("hint sudoku --entries", wrong, ONE.id)[1].startswith(f"{move[:-1]}. (mistake)")


@pytest.mark.parametrize("form", ["text", "line", "json"])
def test_check_pairs_puzzles_with_answers(run, tmp_path, form):
    (tmp_path / "in.txt").write_text(LINES)
    answers = run(f"solve sudoku in.txt --format {form}")[1]
    assert run("check sudoku in.txt -", stdin=answers) == (0, "solved\nsolved\n", "")


def test_check_fails_on_wrong_missing_and_spare_answers(run, tmp_path):
    (tmp_path / "in.txt").write_text(LINES)
    command = "check sudoku in.txt - --format line"
    assert run(command, stdin=f"{SOLVED[1]}\n{TWO.to_line()}")[:2] == (1, "wrong\nunfinished\n")
    assert "line 2: no answer is left" in run(command, stdin=SOLVED[0])[2]
    assert "line 3: no puzzle is left" in run(command, stdin="\n".join(SOLVED * 2))[2]


def test_a_hint_peeks_only_when_asked(run):
    command = "hint klondike klondike.draw-3.hard.1.A7K3Q --format line"
    assert "\tlook ahead\t" not in run(command)[1]
    assert "\tlook ahead\t" in run(command, "--peek")[1]


def test_pictures(run, tmp_path):
    assert run("generate sudoku --seed 1 -n 2 -o p{n}.svg")[0] == 0
    assert (tmp_path / "p2.svg").read_text() == TWO.to_svg() + "\n"
    assert run("hint sudoku -o hint.png", ONE.id)[0] == 0
    assert (tmp_path / "hint.png").read_bytes()[1:4] == b"PNG"


def test_a_failed_run_leaves_an_earlier_file_alone(run, tmp_path):
    file = tmp_path / "keep.txt"
    file.write_text(LINES)
    assert run("solve sudoku keep.txt -o keep.txt")[0] == 2
    assert run("solve sudoku -o keep.txt", stdin="junk")[0] == 1
    assert (file.read_text(), list(tmp_path.iterdir())) == (LINES, [file])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("generate go", "no game 'go'"),
        ("generate sudoku --code A0", "'0' cannot be"),
        ("generate sudoku --variant 4x4 --level evil", "4x4 (easy)"),
        ("generate sudoku -n -1", "whole number"),
        ("generate sudoku -n 2 -o x.svg", "{n}"),
        ("generate sudoku -o no/such/folder.txt", "cannot write"),
        ("daily sudoku --tz Mars", "time zone"),
        ("daily sudoku --secret-env UNSET_NAME", "not set"),
        ("count sudoku --limit 0", "limit"),
        ("count sudoku -o x.svg", "cannot write svg"),
        ("solve sudoku --workers 0", "workers"),
        ("hint sudoku --peek", "cannot peek"),
        ("dance", "invalid choice"),
    ],
)
def test_misuse_gets_one_line(run, words, message):
    status, out, err = run(words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_closed_pipe_is_quiet():
    command = [*COMMAND, "generate", "sudoku", "-n", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_long_work_on_a_terminal_shows_progress():
    import pty
    import termios

    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [*COMMAND, "generate", "sudoku", "-n", "100000000"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = os.read(screen, 1000)
        process.kill()
    os.close(screen)
    assert b"/100000000" in shown


def test_the_top1465_file_as_it_stands(run):
    file = corpus("sudoku/top1465.txt")
    status, solved, _ = run("solve sudoku --format line", file)
    assert (status, run("check sudoku", file, "-", stdin=solved)[1]) == (0, "solved\n" * 1465)
    status, graded, _ = run("grade sudoku", file)
    assert (status, len(graded.splitlines())) == (0, 1465)

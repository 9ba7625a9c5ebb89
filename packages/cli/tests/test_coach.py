import json
from pathlib import Path

import pytest

import seedcore
from seedcore.testing.lessons import follow
from seedpuzzles import sudoku
from seedpuzzles.cards import klondike

PUZZLE = sudoku.generate("A7K3Q", level="evil")


@pytest.fixture(scope="module")
def chain():
    """A position with candidates ruled out, whose lesson has several frames."""
    steps = follow(sudoku, sudoku.start(PUZZLE))
    return next(step for step in steps if step[1] and len(step[2].frames) > 1)


@pytest.mark.parametrize("name", seedcore.games())
def test_every_game_has_a_lesson_in_each_format(run, name):
    game = seedcore.game(name)
    puzzle = game.generate("A7K3Q")
    lesson = game.coach(puzzle)
    status, text, _ = run(f"coach {name} {puzzle.id}")
    assert (status, text.splitlines()[0]) == (0, lesson.nudge)
    assert lesson.text in text
    assert all(move in text for move in lesson.moves + lesson.removes)
    assert json.loads(run(f"coach {name} {puzzle.id} --format json")[1])["nudge"] == lesson.nudge
    assert run(f"coach {name} {puzzle.id} --format line")[1].split("\t")[2] == lesson.text
    assert run(f"coach {name} {puzzle.id} --format svg")[1].count("<svg") == 1


def test_what_is_ruled_out_comes_as_text_or_in_a_file(run, chain):
    state, removed, lesson = chain
    Path("out.txt").write_bytes(("\ufeff# ruled out\r\n" + "\r\n".join(removed)).encode())
    for given in (", ".join(removed), "out.txt"):
        more = "--entries", " ".join(state.history), "--removed", given
        data = json.loads(run(f"coach sudoku {PUZZLE.id} --format json", *more)[1])
        assert (data["text"], data["removes"]) == (lesson.text, list(lesson.removes))


def test_numbered_pictures_are_the_frames(run, chain):
    state, removed, lesson = chain
    more = "--entries", " ".join(state.history), "--removed", " ".join(removed)
    assert run(f"coach sudoku {PUZZLE.id} --theme dark -o f-{{n}}.svg", *more)[0] == 0
    assert len(list(Path().glob("f-*.svg"))) == len(lesson.frames)
    last = state.to_svg(hint=lesson.frames[-1], removed=removed, coordinates=True, theme="dark")
    assert Path(f"f-{len(lesson.frames)}.svg").read_text("utf-8").strip() == last.strip()


def test_a_lesson_may_peek(run):
    puzzle = klondike.generate("A7K3Q")
    text = run(f"coach klondike {puzzle.id} --peek")[1]
    assert klondike.hint(puzzle, peek=True).text in text


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (f"sudoku {PUZZLE.id} --removed r1c1=0", 1, "needs a value from 1 to 9"),
        (f"sudoku {PUZZLE.id} --removed lost.txt", 2, "lost.txt: No such file"),
        (f"sudoku {PUZZLE.id} --peek", 2, "cannot peek"),
        ("sudoku --removed -", 2, "only one of"),
        ("2048 --removed r1c1=2", 2, "nothing to rule out"),
    ],
)
def test_refusals_name_their_cause(run, words, status, cause):
    got, text, error = run(f"coach {words}")
    assert (got, text) == (status, "")
    assert cause in error

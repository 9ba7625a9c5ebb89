import json
import subprocess
import sys

import pytest

from seedpuzzles.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(words):
        return main(["bank", *words.split()]), *capsys.readouterr()

    return run


def test_from_a_plan_to_an_export(run, tmp_path):
    (tmp_path / "mine.toml").write_text('[[puzzles]]\ngame = "sudoku"\nlevels = "easy"\npool = 3')
    done = "mine.db: 3 puzzles, {} of them added by this run\n"
    assert run("build mine.toml --workers 1") == (0, done.format(3), "")
    assert run("build mine.toml") == (0, done.format(0), "")
    assert run("check mine.db") == (0, "mine.db: clean: 0 verified, 3 unchanged\n", "")
    assert json.loads(run("stats mine.db --format json")[1])["puzzles"] == 3
    assert run("export mine.db -o out.jsonl") == (0, "", "out.jsonl: 3 puzzles\n")
    assert main(["count", "sudoku", "out.jsonl"]) == 0


def test_a_fault_makes_check_fail(run, small, sql):
    sql(small, "UPDATE entries SET level = 'hard' WHERE position = 0")
    status, out, err = run("check small.db --workers 1")
    assert (status, out) == (1, "small.db: 1 fault: 1 verified, 13 unchanged\n")
    assert err.endswith("sudoku.9x9.easy.1.2026-12-24: the level is easy, not 'hard'\n")


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize(
    ("choice", "count"),
    [
        ("--game SUDOKU,typeslide --level easy", 9),
        ("--level easy --level hard --pool", 5),
        ("--from 2026-12-25 --to 2026-12-25", 3),
        ("--limit 4", 4),
    ],
)
def test_puzzles_can_be_chosen(run, choice, count):
    assert run(f"stats small.db {choice}")[1].startswith(f"Small: {count} puzzles")


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "required: COMMAND"),
        ("build none.toml", "none.toml: No such file"),
        ("build small.db", "small.db: "),
        ("check none.db", "none.db: No such file"),
        ("check small.db --workers 0", "workers must be"),
        ("stats small.db --game sudoko", "no game 'sudoko'; it has sudoku, typeslide"),
        ("stats small.db --from 2030-01-01", "its days are 2026-12-24 to 2026-12-26"),
        ("stats small.db --to=", "is not a day"),
        ("stats small.db --plot out.gif", "ends in .png, .svg or .pdf"),
        ("export small.db -o none/out.csv", "cannot write none/out.csv"),
    ],
)
def test_misuse_gets_one_line_and_makes_no_file(run, tmp_path, words, message):
    status, out, err = run(words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert [path.name for path in tmp_path.iterdir()] == ["small.db"]


def test_the_help_loads_nothing_heavy():
    heavy = {"distributed", "matplotlib", "numba", "numpy", "pyarrow", "reportlab"}
    program = f"import sys, seedpuzzles.bank.command; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


@pytest.mark.parametrize(
    "words",
    [
        "build mine.toml -o x.parquet",
        "build mine.toml -o x.jsonl",
        "export small.db --format csv -o x.xlsx",
        "export small.db --format pdf -o x.csv",
        "export small.db --format site -o x.zip",
    ],
)
@pytest.mark.usefixtures("small")
def test_a_name_that_promises_another_format_is_refused(run, tmp_path, words):
    (tmp_path / "mine.toml").write_text('[[puzzles]]\ngame = "sudoku"\nlevels = "easy"\npool = 1')
    status, _, err = run(words)
    assert (status, "the name says" in err, list(tmp_path.glob("x.*"))) == (2, True, [])

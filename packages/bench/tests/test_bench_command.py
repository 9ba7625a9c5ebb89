import io
import json
import shlex
import sys
from pathlib import Path

import pytest
from pysat.formula import CNF
from pysat.solvers import Solver

import seedcore
from seedpuzzles.cli import main

ID = "skyscrapers.4x4.hard.1.A7K3Q"


@pytest.fixture
def bench(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(["bench", *shlex.split(line)]), *capsys.readouterr())


def test_a_solver_in_a_file_on_a_written_suite(bench, tmp_path):
    (tmp_path / "helper.py").write_text("from seedcore import game\n")
    (tmp_path / "mine.py").write_text("from helper import game\nsolve = game('takuzu').solve\n")
    assert bench("suite takuzu -n 2 --level easy --level hard -o suite.jsonl")[0] == 0
    status, table, _ = bench(
        "run takuzu --file suite.jsonl --solver me=mine.py:solve --json r.json"
    )
    summaries = json.loads((tmp_path / "r.json").read_text())["summaries"]
    counts = [("easy", 2), ("hard", 2), ("no solution", 1), ("several", 1), ("all", 6)]
    assert status == 0
    assert [(row["solver"], row["level"], row["right"]) for row in summaries] == [
        (solver, *count) for solver in ("me", "engine") for count in counts
    ]
    assert bench("report r.json") == (0, table, "")


def test_a_wrong_answer_sets_the_status(bench):
    status, output, _ = bench("sudoku -n 1 --level easy --command cat --baseline none --json -")
    assert (status, json.loads(output)["summaries"][-1]["wrong"]) == (1, 3)


def test_a_table_prints_in_an_ascii_locale(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output := io.BytesIO(), "ascii"))
    assert main(["bench", "report", str(Path(__file__).with_name("report-1.json"))]) == 0
    assert " µs |" in output.getvalue().decode()


def test_cnf_and_back(bench, tmp_path):
    status, dimacs, _ = bench(f"cnf skyscrapers {ID}")
    with Solver(bootstrap_with=CNF(from_string=dimacs)) as solver:
        assert (status, solver.solve()) == (0, True)
        (tmp_path / "model.txt").write_text(f"v {' '.join(map(str, solver.get_model()))} 0")
    rows = seedcore.game("skyscrapers").solve(ID).rows
    assert bench(f"cnf skyscrapers {ID} --model model.txt")[1].split() == rows
    assert bench(f"cnf skyscrapers {ID} 4:junk {ID} -o 'p{{n}}.cnf'")[0] == 1
    assert {path.name: path.read_text() for path in tmp_path.glob("*.cnf")} == {
        "p1.cnf": dimacs,
        "p3.cnf": dimacs,
    }


def test_a_data_set_is_written_and_scored(bench, tmp_path):
    assert (
        bench("dataset takuzu --variant 6x6 --level easy,hard --train 1 --test 4 -o data")[0] == 0
    )
    entries = map(json.loads, (tmp_path / "data" / "test.jsonl").read_text().splitlines())
    first, second, third, _ = (f"It is:\n{entry['answer']}" for entry in entries)
    replies = [
        json.dumps(reply) for reply in (first, {"response": second}, third, {"response": None})
    ]
    (tmp_path / "replies.jsonl").write_text("\n".join(replies))
    table = "easy\t2/2\t100.0%\nhard\t1/2\t50.0%\nall\t3/4\t75.0%\n"
    assert bench("score data/test.jsonl replies.jsonl") == (0, table, "")
    assert "train.jsonl ends after 1" in bench("score data/train.jsonl replies.jsonl")[2]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("chess", "invalid choice"),
        ("run sudoku --json no/r.json", "there is no folder no"),
        ("run sudoku --plot plot.gif", ".svg, .png or .pdf"),
        ("run sudoku --file a.json --json a.json", "would be written over"),
        ("run sudoku --file a.txt --level hard", "--level does not go with --file"),
        ("run sudoku --file a.txt", "a.txt: No such file"),
        ("run sudoku --stream", "for a --command"),
        ("run sudoku --command cat --stream --input text", "a puzzle a line"),
        ("run sudoku --command cat --command 'cat -u'", "two solvers are called cat"),
        ('run sudoku --command "cat \'"', "No closing quotation"),
        ("run sudoku --command 'cat | cat'", "| needs sh -c"),
        ("run sudoku --time-limit 0", "above 0"),
        (f"cnf skyscrapers {ID} {ID}", "name-{n}.cnf"),
        ("cnf klondike", "no CNF"),
        ("dataset sudoku -o data", "--train"),
        ("dataset sudoku --train -1 -o data", "the size of train"),
    ],
)
def test_misuse_gets_one_line_and_leaves_nothing(bench, tmp_path, line, message):
    status, output, errors = bench(line)
    assert (status, output, errors.count("\n"), list(tmp_path.iterdir())) == (2, "", 1, [])
    assert message in errors


@pytest.mark.parametrize(
    "line",
    [
        "suite sudoku -n 1 -o x.parquet",
        f"cnf skyscrapers {ID} -o x.cnf.gz",
        "run sudoku -n 1 --json x.csv",
        "dataset sudoku --test 1 -o x.parquet",
    ],
)
def test_a_name_that_promises_another_format_is_refused(bench, tmp_path, line):
    status, _, err = bench(line)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert err.startswith(f"seedpuzzles: {line.split()[-1]}: ")

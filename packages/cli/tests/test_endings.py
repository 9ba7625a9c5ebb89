import pytest

import seedcore
from seedpuzzles import sudoku

ID = "sudoku.4x4.easy.1.A7K3Q"


@pytest.mark.parametrize(
    "words",
    [
        *(
            f"generate sudoku -o x.{end}"
            for end in ("pdf", "parquet", "NPY", "csv", "xlsx", "txt.gz")
        ),
        "generate sudoku --format line -o x.npz",
        "generate sudoku --format svg -o x.png",
        "generate sudoku --format png -o x.svg",
        "generate nonogram -o x.non",
        "daily sudoku -o x.html",
        "make wordsearch otter badger -o x.docx",
        f"solve sudoku {ID} -o x.jpg",
        f"count sudoku {ID} -o x.svg",
        "games -o x.yaml",
    ],
)
def test_a_name_that_promises_another_format_is_refused(run, tmp_path, monkeypatch, words):
    monkeypatch.setattr(seedcore, "game", lambda name: pytest.fail("the work has begun"))
    kept = tmp_path / words.split()[-1]
    kept.write_text("mine")
    status, out, err = run(words)
    assert (status, out, kept.read_text(), list(tmp_path.iterdir())) == (2, "", "mine", [kept])
    assert err.startswith(f"seedpuzzles: {kept.name}: ")


def test_a_save_is_json(run, tmp_path):
    status, _, err = run(f"play sudoku {ID} --save x.pdf")
    assert (status, "the name says pdf" in err, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("output", ["-o x.ndjson", "-o x.sdk", "-o x", "--format line -o x.csv"])
def test_other_names_are_written(run, tmp_path, output):
    assert run(f"generate sudoku --variant 4x4 --code A7K3Q --level easy {output}")[0] == 0
    assert sudoku.parse(tmp_path / output.split()[-1]) == sudoku.replay(ID)

import csv
import json
import os
import signal
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

import pytest

import seedcore
from seedcore import Unsupported
from seedpuzzles.bank import Bank, BankError, build
from seedpuzzles.cli import main

TITLE = '=1+1;@x, "é" </script><b>&amp; $\\frac{$\'); DROP TABLE entries; --'


@pytest.fixture
def bank(small, small_plan):
    build(small_plan | {"title": TITLE}, small)
    with Bank.open(small) as opened:
        yield opened


def loaded(path):
    assert not set(path.read_text()) & set("<>&")
    return json.loads(path.read_text())


def test_json_lines_hold_puzzles_that_the_games_read(bank, tmp_path):
    path = tmp_path / "out.jsonl"
    assert bank.export(path) == 14
    assert not set(path.read_text()) & set("<>&")
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    assert [seedcore.from_dict(row) for row in rows] == [e.puzzle for e in bank.entries()]
    assert all(seedcore.game(r["game"]).check(r, r["solution"]).solved for r in rows)
    assert {(row["title"], row["format"]) for row in rows} == {(TITLE, 1)}


def test_csv_keeps_a_title_from_being_a_formula(bank, tmp_path):
    bank.export(tmp_path / "out.csv")
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["title"] for row in rows} == {f"'{TITLE}"}
    assert [(r["day"], r["number"]) for r in (rows[0], rows[-1])] == [("2026-12-24", "0"), ("", "")]
    assert [json.loads(row["board"]) for row in rows] == [e.puzzle.board() for e in bank.entries()]


def test_parquet_is_typed(bank, tmp_path):
    import pyarrow.parquet

    bank.export(tmp_path / "out.parquet")
    rows = pyarrow.parquet.read_table(tmp_path / "out.parquet").to_pylist()
    assert [row["id"] for row in rows] == [entry.id for entry in bank.entries()]
    assert (rows[3]["title"], rows[3]["day"], rows[3]["number"]) == (TITLE, date(2026, 12, 25), 1)
    assert (rows[-1]["day"], rows[-1]["number"]) == (None, None)


def test_a_site_has_a_file_a_day_and_the_solutions_apart(bank, tmp_path):
    site = tmp_path / "site"
    bank.export(site, format="site")
    index = loaded(site / "index.json")
    assert index["days"] == [f"days/2026-12-{day}.json" for day in (24, 25, 26)]
    assert index["pools"] == ["pool/sudoku.9x9.easy.json", "pool/sudoku.9x9.hard.json"]
    count = 0
    for name in index["days"] + index["pools"]:
        data, solutions = loaded(site / name), loaded(site / "solutions" / name)["solutions"]
        assert data["title"] == TITLE
        for row in data["puzzles"]:
            assert "solution" not in row
            assert seedcore.game(row["game"]).check(row, solutions[row["id"]]).solved
            count += 1
    assert (count, loaded(site / "days/2026-12-26.json")["number"]) == (14, 2)


def test_a_site_replaces_its_earlier_export_and_nothing_else(bank, tmp_path):
    site = tmp_path / "site"
    bank.export(site, format="site")
    (site / "days" / "mine.json").write_text("{}")
    bank.export(site, bank.entries(last_day="2026-12-24"), format="site")
    left = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    day = "days/2026-12-24.json"
    assert left == {"index.json", "days/mine.json", day, f"solutions/{day}"}
    for name in ("days/2026-12-25.json", "index.json"):
        (site / name).write_text('{"mine": 1}')
        with pytest.raises(BankError, match=f"{name} is no file of an export"):
            bank.export(site, format="site")
        assert (site / name).read_text() == '{"mine": 1}'


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("day", ["2026-12-25", "2027-06-01"])
def test_a_site_replaces_another_banks_only_if_told_to(bank, tmp_path, day):
    site, other = tmp_path / "site", tmp_path / "other.db"
    build({"days": {"first": day, "last": day}, "puzzles": [{"game": "takuzu"}]}, other)
    command = ["bank", "export", str(other), "--format", "site", "-o", str(site)]
    assert main(command) == 0
    before = files_in(site)
    with pytest.raises(BankError, match=f"{day}.json has puzzles of another bank"):
        bank.export(site, format="site")
    assert files_in(site) == before
    assert bank.export(site, format="site", replace=True) == 14
    assert (main(command), main([*command, "--replace"]), files_in(site)) == (2, 0, before)


STOPPED = """
import os, signal, sys
from seedpuzzles.bank import Entry
from seedpuzzles.cli import main

def to_dict(entry, real=Entry.to_dict):
    if entry.position == 7:
        os.kill(os.getpid(), signal.SIGTERM)
    return real(entry)

Entry.to_dict = to_dict
main(["bank", "export", sys.argv[1], "--format", sys.argv[2], "-o", sys.argv[3]])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="SIGTERM cannot be caught there")
@pytest.mark.parametrize("form", ["site", "jsonl"])
def test_sigterm_leaves_no_draft(small, tmp_path, form):
    (folder := tmp_path / "public").mkdir()
    command = [sys.executable, "-c", STOPPED, small, form, folder / "puzzles"]
    done = subprocess.run(command, env=os.environ | {"TMPDIR": str(folder)}, check=False)
    assert (done.returncode, os.listdir(folder)) == (-signal.SIGTERM, [])


def test_a_site_loses_the_drafts_of_a_killed_export(bank, tmp_path):
    site = tmp_path / "site"
    bank.export(site, format="site")
    (site / ".htaccess").write_text("mine")
    before = files_in(site)
    (site / ".part-a1b2c3_d/solutions").mkdir(parents=True)
    for name in (".part-a1b2c3_d/solutions/x.json", f"days/.2026-12-25.json.{'a' * 16}.part"):
        (site / name).write_text("{}")
    bank.export(site, format="site")
    assert files_in(site) == before


@pytest.mark.parametrize("form", ["jsonl", "csv", "parquet", "pdf"])
def test_a_failed_export_leaves_the_earlier_file(bank, small, sql, tmp_path, form):
    (path := tmp_path / "out").write_text("earlier")
    sql(small, "UPDATE entries SET level = 'easy' WHERE position = 13")
    with pytest.raises(BankError, match="has changed"):
        bank.export(path, format=form)
    assert (path.read_text(), sorted(os.listdir(tmp_path))) == ("earlier", ["out", "small.db"])


def test_what_cannot_be_exported_is_named(bank, small, tmp_path, monkeypatch):
    with pytest.raises(BankError, match="is the bank itself"):
        bank.export(small, format="csv")
    with pytest.raises(BankError, match="no puzzles"):
        bank.export(tmp_path / "out.csv", [])
    with pytest.raises(Unsupported, match=r"no format fits 'out.xls'"):
        bank.export(tmp_path / "out.xls")
    with pytest.raises(Unsupported, match="`seedpuzzles book` prints puzzles of your own"):
        bank.export(tmp_path / "out.pdf", [seedcore.game("sudoku").generate(1)])
    with pytest.raises(Unsupported, match="only a PDF takes paper"):
        bank.export(tmp_path / "out.csv", paper="a4")
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(Unsupported, match="the 'parquet' extra of seedpuzzles-bank"):
        bank.export(tmp_path / "out.parquet")


def test_stats_count_levels_and_techniques(bank):
    stats = bank.stats()
    assert [(t.game, t.level, t.puzzles, t.dated) for t in stats.tallies] == [
        ("sudoku", "easy", 6, 3),
        ("sudoku", "hard", 5, 3),
        ("typeslide", "easy", 3, 3),
    ]
    sudoku = seedcore.game("sudoku")
    grades = [sudoku.grade(entry.puzzle) for entry in bank.entries(level="hard")]
    shares = {name: sum(name in g.techniques for g in grades) / 5 for name in sudoku.techniques}
    assert stats.to_dict()["tallies"][1]["techniques"] == shares
    assert set(shares.values()) - {0, 1}
    assert str(stats).startswith(f"{TITLE}: 14 puzzles\n\nsudoku 9x9")


def test_a_plot_keeps_its_title_as_text(bank, tmp_path):
    import matplotlib

    with matplotlib.rc_context({"svg.fonttype": "none"}):
        bank.stats().plot(tmp_path / "plot.svg")
    texts = [node.text for node in ElementTree.parse(tmp_path / "plot.svg").iter()]
    assert f"{TITLE}: 14 puzzles" in texts
    assert "naked single" in texts


def test_a_booklet_keeps_its_title_as_text(bank, tmp_path):
    from pypdf import PdfReader

    bank.export(tmp_path / "out.pdf")
    pdf = PdfReader(tmp_path / "out.pdf")
    assert pdf.metadata.title == TITLE
    assert TITLE in pdf.pages[1].extract_text()


def test_an_export_can_rise_in_effort_game_by_game(tmp_path):
    path, out = tmp_path / "pools.db", tmp_path / "out.jsonl"
    sudokus = {"game": "sudoku", "edition": 2, "levels": ["hard", "easy"], "pool": 6}
    taught = {"game": "sudoku", "variant": "9x9-y-wing", "pool": 2}
    build({"puzzles": [sudokus, {"game": "takuzu", "pool": 4}, taught]}, path)
    export = ["bank", "export", str(path), "--order", "effort", "-o"]
    assert main([*export, str(out)]) == 0
    puzzles = [seedcore.from_dict(json.loads(line)) for line in out.read_text().splitlines()]
    assert [puzzle.game for puzzle in puzzles] == ["sudoku"] * 8 + ["takuzu"] * 4
    efforts = [seedcore.game(puzzle.game).effort(puzzle) for puzzle in puzzles]
    assert efforts == sorted(efforts[:8]) + sorted(efforts[8:])
    assert main([*export, str(tmp_path / "site"), "--format", "site"]) == 2

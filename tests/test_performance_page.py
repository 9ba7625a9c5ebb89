"""The page of ratios, which benchmark runs rewrite, and its chart."""

import pytest

from benchmarks import chart, manual

PAGE = (manual.FOLDER / "index.md").read_text("utf-8")
HEAD = "| Task | Ours | Peer | Its time | Ratio (range) | Target |\n|---|---|---|---|---|---|"
ROW = "| slow | 2 s | hare | 1 s | 0.5x (0.4 to 0.6) |  |"


def test_the_chart_shows_the_tables():
    assert (manual.FOLDER / "ratios.svg").read_text("utf-8") == chart.draw(PAGE)


def test_a_run_replaces_only_its_own_table():
    before = [one for one in manual.ratios(PAGE) if one.game != "twenty48"]
    after = list(manual.ratios(manual.with_ratios(PAGE, "twenty48", f"{HEAD}\n{ROW}\n{ROW}")))
    assert [one for one in after if one.game != "twenty48"] == before
    assert {(one.peer, one.ratio) for one in after if one.game == "twenty48"} == {("hare", 0.5)}


def test_a_run_that_lacks_a_peer_writes_nothing():
    with pytest.raises(ValueError, match="fewer rows"):
        manual.with_ratios(PAGE, "sudoku", f"{HEAD}\n{ROW}")


def test_a_figure_replaces_the_table_with_its_header():
    page = "| A |\n|---|\n| 1 |\n\n| B |\n|---|\n| 2 |\n"
    assert manual.with_figures(page, ["| B |\n|---|", "| 3 |"]) == page.replace("2", "3")
    with pytest.raises(ValueError, match="no table"):
        manual.with_figures(page, ["| C |\n|---|", "| 3 |"])

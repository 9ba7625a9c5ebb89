"""The page of ratios, which benchmark runs rewrite, and its chart."""

import pytest

from tooling.benchmarks import chart, manual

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


def test_a_figure_replaces_the_table_with_its_header_or_goes_last():
    page = "| A |\n|---|\n| 1 |\n\n| B |\n|---|\n| 2 |\n"
    assert manual.with_figures(page, ["| B |\n|---|", "| 3 |"]) == page.replace("2", "3")
    assert manual.with_figures(page, ["| C |\n|---|", "| 3 |"]) == f"{page}\n| C |\n|---|\n| 3 |\n"


def test_a_first_run_makes_the_section_and_the_page(tmp_path):
    (tmp_path / "index.md").write_text(PAGE, "utf-8")
    run = ("mazes", "Mazes & More", "Against a hare.", f"{HEAD}\n{ROW}", ["| A |\n|---|", "| 1 |"])
    texts = manual.updated(*run, tmp_path)
    rows = list(manual.ratios(texts[tmp_path / "index.md"]))
    place = rows.index(manual.Ratio("mazes", "Mazes & More", "slow", "hare", 0.5))
    assert rows[:place] + rows[place + 1 :] == list(manual.ratios(PAGE))
    assert rows[place + 1].game == "bank"
    assert "(index.md#mazes--more)" in texts[tmp_path / "mazes.md"]
    assert texts[tmp_path / "mazes.md"].endswith("Against a hare.\n\n| A |\n|---|\n| 1 |\n")
    for path, text in texts.items():
        path.write_text(text, "utf-8")
    assert manual.updated(*run, tmp_path) == texts

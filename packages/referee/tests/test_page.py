"""What the page is given."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import seedcore

from .support import THU, solution
from .test_days import DEDUCTION


def test_the_page_and_all_that_it_loads_are_served_under_the_policy(client):
    types = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
    page = client.get("/")
    assert page.text == client.get("/sign-in").text
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    wanted = re.findall(r'"page/([\w.]+)"', page.text)
    for name in wanted:
        file = client.get(f"/page/{name}")
        assert file.headers["Content-Type"].startswith(types[name.partition(".")[2]])
        wanted += {*re.findall(r'(?m)^import .* "\./([\w.]+)"', file.text)} - {*wanted}
    assert "sheet.js" in wanted
    for name in ("records.d.ts", "index.html", "..%2Fshelf.py"):
        assert client.get(f"/page/{name}").status_code == 404


@pytest.mark.parametrize("name", ["page.css", "board.css"])
def test_no_style_rule_is_nested_as_the_oldest_browsers_would_drop_it(client, name):
    text = re.sub(r"@media[^{]*\{", "", client.get(f"/page/{name}").raise_for_status().text)
    assert re.findall(r"\{[^{}]*\{", text) == []


@pytest.mark.parametrize("name", DEDUCTION)
def test_a_layout_has_a_field_for_each_move_where_the_picture_draws_it(name):
    game = seedcore.game(name)
    puzzle = game.generate(1)
    layout, start = puzzle.layout(), game.start(puzzle)
    fields = [field for field in layout.fields if field.given is None]
    moves = [f"{field.name}={value}" for field in fields for value in layout.values]
    assert sorted(moves) == sorted(start.legal_moves())
    assert layout.rules == game.facts.rules_of(puzzle.board()) != ""
    assert len({field.label for field in layout.fields}) == len(layout.fields)
    for one, other in combinations(layout.fields, 2):
        assert abs(complex(one.x - other.x, one.y - other.y)) > one.size - 0.01
    blank = set(start.to_svg().splitlines())
    value = 0 if layout.beams else 1  # Only a 0 lights no other cell.
    for field in (fields[0], fields[-1]):
        drawn = set(start.play(f"{field.name}={value}").to_svg().splitlines()) - blank
        assert drawn
        for shape in (ElementTree.fromstring(line).attrib for line in drawn):
            start_of_path = re.findall(r"[\d.]+", shape.get("d", ""))[:2]
            x, y = start_of_path or (shape.get(axis, shape.get(f"c{axis}")) for axis in "xy")
            if placed := re.findall(r"[\d.]+", shape.get("transform", "")):
                left, top, scale = map(float, placed)
                x, y = left + scale * float(x), top + scale * float(y)
            # A line may start at either of its ends.
            points = [(field.x, field.y), *field.ends]
            away = min(max(abs(float(x) - u), abs(float(y) - v)) for u, v in points)
            assert away < field.size / 2 + field.clear


@pytest.mark.parametrize(("variant", "letters"), [("9x9", ""), ("12x12", "123456789ABC")])
def test_a_layout_has_the_letters_that_lessons_use(variant, letters):
    puzzle = seedcore.game("sudoku").generate(1, variant=variant, level="easy")
    assert puzzle.layout().letters == list(letters)


def test_a_check_says_which_tallies_are_crossed_off(site, client):
    board = client.post(f"/puzzles/{THU}/unscored").json()
    site.wait(days=2)
    answer = {"answer": solution(board["view"])}
    used = client.post(f"/puzzles/{THU}/unscored/check", json=answer).json()["used"]
    assert len(used) == 20
    assert used == [tally["name"] for tally in board["layout"]["tallies"]]

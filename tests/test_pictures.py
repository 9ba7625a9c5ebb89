"""Lessons, coordinates and themes in the pictures of every game."""

import math
import re
from collections import Counter
from functools import cache
from itertools import islice, product
from xml.etree import ElementTree

import pytest

import seedcore
from seedcore import Frame, InvalidPuzzle, UnreadableMove, Unsupported, curves, svg
from seedcore.grid import GridState
from seedcore.pictured import is_supposition, narrows
from seedcore.testing.lessons import follow
from seedpuzzles import futoshiki, kakuro, killer, nonogram, sudoku

GAMES = seedcore.games()


@cache
def lessons(name):
    """The first lessons of a puzzle of the hardest level that needs no luck."""
    game = seedcore.game(name)
    levels = next(iter(game.variants.values()))
    level = levels[-1] if game.facts.kind == "deduction" else levels[0]
    start = game.start(game.generate("A7K3Q", level=level))
    return list(islice(follow(game, start), 60 if isinstance(start, GridState) else 3))


GRIDS = [name for name in GAMES if hasattr(seedcore.game(name).State, "candidates")]


def shapes(picture, tag, **style):
    found = ElementTree.fromstring(picture).iter(f"{{http://www.w3.org/2000/svg}}{tag}")
    return [shape for shape in found if style.items() <= shape.attrib.items()]


def frame(**fields):
    return Frame(technique="test", tier=1, text="", **fields)


@pytest.mark.parametrize("name", GAMES)
def test_a_theme_changes_the_colours_and_nothing_else(name):
    state, removed, lesson = lessons(name)[-1]
    options = {"hint": lesson.frames[0], "candidates": True, "removed": removed}
    light, dark, printed = (
        state.to_svg(**options, coordinates=True, theme=theme)
        for theme in ("light", "dark", "print")
    )
    assert len({re.sub(r' (fill|stroke)="#\w+"', "", one) for one in (light, dark, printed)}) == 1
    assert shapes(dark, "rect")[0].get("fill") == svg.PAPER.dark
    assert all(len(set(bytes.fromhex(grey))) == 1 for grey in re.findall(r'"#(\w+)"', printed))
    assert state.to_png(**options, theme="dark", width=64) == svg.to_png(
        state.to_svg(**options, theme="dark"), width=64
    )
    assert state.puzzle.to_png(theme={"paper": "#fed"}, width=64) != state.puzzle.to_png(width=64)


@pytest.mark.parametrize("name", GAMES)
def test_each_frame_shows_something_and_a_lesson_shows_its_move(name):
    for state, removed, lesson in lessons(name):
        plain = state.to_svg(candidates=False)
        for shown in (lesson, *lesson.frames[:6]):
            assert state.to_svg(hint=shown, candidates=False, removed=removed) != plain, shown.text


@pytest.mark.parametrize("name", ["lightsout", "2048", "typeslide", "sliding"])
def test_the_one_frame_of_a_move_is_drawn_as_its_lesson_is(name):
    for state, _, lesson in lessons(name):
        assert state.to_svg(hint=lesson.frames[0]) == state.to_svg(hint=lesson)


@pytest.mark.parametrize("name", GRIDS)
def test_coordinates_stand_in_line_with_the_cells_that_moves_name(name):
    puzzle = lessons(name)[0][0].puzzle
    solution, layout = seedcore.game(name).solve(puzzle), puzzle.layout()
    for picture in (puzzle.to_svg(coordinates=True), solution.to_svg(coordinates=True)):
        if layout.round:  # Its picture always has them.
            assert picture in (puzzle.to_svg(), solution.to_svg())
            continue
        labels = {text.text: text for text in shapes(picture, "text")}
        left, top, width, height = map(
            float, ElementTree.fromstring(picture).get("viewBox").split()
        )
        for field in layout.fields:
            row, column = (labels[part] for part in re.findall(r"[rc]\d+", field.name))
            beside = field.size if field.ends else 0  # A line lies beside the cell that names it.
            assert abs(float(column.get("x")) - field.x) < max(beside, 0.01)
            assert abs(float(row.get("y")) - field.y) < max(beside, field.size / 4)
            assert left < float(row.get("x")) < left + width
            assert top < float(column.get("y")) < top + height
    assert solution.to_png(theme="print", width=64).startswith(b"\x89PNG")


@pytest.mark.parametrize("name", GRIDS)
def test_the_candidates_shown_are_those_that_the_coach_reasons_from(name):
    for state, removed, lesson in lessons(name):
        places = state.puzzle._places
        for one in lesson.frames if len(places.values) > 2 else ():
            shown = set(state._candidates_left(one, set(places.marks(removed)))) - {*one.excluded}
            wanted = [mark for mark in one.places + one.removes if mark[2] in places.values]
            # A supposition may go on from a position that is already dead.
            if not one.supposed:
                assert set(places.moves(wanted)) <= set(places.moves(shown)), one.text
            if one.phrase == "naked single":
                assert [mark for mark in shown if mark[:2] == one.places[0][:2]] == [*one.places]


@pytest.mark.parametrize("name", GRIDS)
def test_what_is_supposed_is_dashed_and_nothing_else_is(name):
    for state, removed, lesson in lessons(name):
        places = state.puzzle._places
        for one in lesson.frames[:8]:
            is_ringed = name in ("kakuro", "killer", "skyscrapers") and narrows(one)
            written = () if is_ringed else one.places
            marks = one.supposed + written if is_supposition(one) else ()
            picture = state.to_svg(hint=one, removed=removed)
            assert picture.count('stroke-dasharray="4 3"') == len(places.moves(marks)), one.text


@pytest.fixture(scope="module")
def blank():
    return sudoku.start(sudoku.parse("." * 16))


def digits(picture, **style):
    return Counter(text.text for text in shapes(picture, "text", **style))


def test_what_was_ruled_out_is_not_drawn(blank):
    left = {"1": 14, "2": 16, "3": 15, "4": 16}
    for removed in (["r1c1=1", "r2c2=1", "R4C4=3"], "r1c1=1, r2c2 = 1 r4c4=3"):
        assert digits(blank.to_svg(candidates=True, removed=removed)) == left
    assert digits(blank.to_svg(candidates=[(0, 0, 1), (0, 0, 2)], removed="r1c1=1")) == {"2": 1}


def test_a_frame_marks_each_kind_of_candidate_in_its_own_way(blank):
    shown = frame(
        supposed=((0, 0, 1),),
        excluded=((3, 3, 2),),
        pattern=((2, 2, 3), (2, 3, 3)),
        removes=((3, 2, 4),),
        arrows=(((2, 2, 3), (2, 3, 3)),),
    )
    picture = blank.to_svg(hint=shown)
    assert digits(picture, fill=svg.SUPPOSED) == {"1": 1, "2": 1}
    assert digits(picture, fill=svg.REMOVED) == {"4": 1}
    # The supposed 1 takes its cell, and leaves the 8 cells that do not see it.
    assert digits(picture, fill=svg.PENCIL) == {"1": 8, "2": 14, "3": 13, "4": 14}
    (head,) = shapes(picture, "polygon", fill=svg.ARROW)
    tip = complex(*map(float, head.get("points").split()[0].split(",")))
    rings = shapes(picture, "circle", fill=svg.PATTERN)
    start, end = (complex(float(ring.get("cx")), float(ring.get("cy"))) for ring in rings)
    assert abs(tip - end) == pytest.approx(float(rings[1].get("r")), abs=0.2)
    assert abs(tip - start) > abs(tip - end)
    assert digits(blank.to_svg(hint=shown, candidates=False), fill=svg.PENCIL) == {}


@pytest.mark.parametrize("name", ["futoshiki", "skyscrapers"])
def test_arrows_pass_beside_the_digits_between_their_ends(name):
    game = seedcore.game(name)
    row = tuple((2, col, col + 1) for col in range(5))
    shown = frame(supposed=row, arrows=((row[0], row[4]), (row[3], row[1])))
    picture = game.start(game.generate("A7K3Q", level="expert")).to_svg(hint=shown)
    lines = shapes(picture, "path", stroke=svg.ARROW)
    assert len(lines) == 2
    for line, digit in product(lines, shapes(picture, "text", fill=svg.SUPPOSED)):
        numbers = list(map(float, re.findall(r"-?[\d.]+", line.get("d"))))
        size = float(digit.get("font-size"))
        centre = float(digit.get("x")), float(digit.get("y")) - 0.355 * size
        along = curves.points(tuple(zip(numbers[::2], numbers[1::2], strict=True)))
        assert min(math.dist(point, centre) for point in along) > 0.45 * size


def test_the_earlier_links_of_a_chain_are_fainter_until_it_concludes():
    game = seedcore.game("sudoku")
    taught = follow(game, game.start(game.generate("A7K3Q", level="evil")))
    state, _, lesson = next(each for each in taught if len(each[2].frames) > 5)
    last_link, conclusion = (state.to_svg(hint=shown) for shown in lesson.frames[-2:])
    assert shapes(last_link, "polygon")[0].get("opacity") == "0.45"
    assert {head.get("opacity") for head in shapes(conclusion, "polygon")} == {"0.9"}


def test_a_list_of_orders_leaves_the_candidates_of_its_line_in_view():
    state, removed, lesson = next(
        each for each in lessons("skyscrapers") if each[2].steps[0].phrase == "orders: one"
    )
    options = {"candidates": True, "removed": removed}
    picture = state.to_svg(hint=lesson.frames[0], **options)
    assert digits(picture) == digits(state.to_svg(**options))
    bare = state.to_svg(hint=lesson.frames[0], candidates=False)
    assert digits(bare, fill=svg.PLACED).total() == len(lesson.moves)


def test_a_naked_subset_tints_each_house_that_it_clears():
    state = sudoku.start(sudoku.parse("." * 81))
    pair = {
        "phrase": "naked subset",
        "cells": ((1, 0), (1, 1)),
        "args": {"house": ("terms", [("box", 1)])},
    }
    for col, tinted in ((2, 9), (6, 15)):
        picture = state.to_svg(hint=frame(**pair, removes=((1, col, 2),)))
        assert len(shapes(picture, "rect", fill=svg.HOUSE)) == tinted


def test_a_named_box_is_tinted():
    state = sudoku.start(sudoku.parse("." * 36))
    picture = state.to_svg(hint=frame(args={"house": ("terms", [("box", 4)])}))
    corners = {
        (int(one.get("y")) // 48, int(one.get("x")) // 48)
        for one in shapes(picture, "rect", fill=svg.HOUSE)
    }
    assert corners == {(row, col) for row in (2, 3) for col in (3, 4, 5)}


def marked_text(picture, tag):
    """The text that follows each shape that has the colour of a pattern."""
    every = list(ElementTree.fromstring(picture))
    rings = (at for at, one in enumerate(every) if one.get("fill") == svg.PATTERN)
    return [every[at + 1].text for at in rings if every[at].tag.endswith(tag)]


def test_only_the_clues_that_a_frame_names_are_marked():
    state = killer.start(killer.generate("A7K3Q"))
    cage = state.puzzle.cages[3]
    picture = state.to_svg(hint=frame(args={"cages": ("cells", [divmod(cage.cells[-1], 9)])}))
    assert marked_text(picture, "rect") == [str(cage.sum)]

    state = kakuro.start(kakuro.generate("A7K3Q"))
    field = state.puzzle.layout().fields[-1]
    for way in ("across", "down"):
        picture = state.to_svg(hint=frame(args={f"{way}_runs": ("cells", [field.mark])}))
        assert marked_text(picture, "circle") == re.findall(rf"(\d+) {way}", field.label)

    state = futoshiki.start(futoshiki.generate("A7K3Q"))
    ends = [divmod(cell, state.puzzle.size) for cell in state.puzzle.less[0]]
    assert (
        len(marked_text(state.to_svg(hint=frame(args={"signs": ("cells", ends)})), "circle")) == 1
    )

    state = nonogram.start(nonogram.parse(["1011", "1111", "1001", "1111"]))
    args = {"line": ("terms", [("row", 1)]), "blocks": ("numbers", [1])}
    assert marked_text(state.to_svg(hint=frame(args=args)), "circle") == ["2"]


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"hint": "r1c1=1"}, Unsupported, "a hint, a lesson or one of its frames"),
        ({"coordinates": "no"}, Unsupported, "coordinates must be True or False"),
        ({"removed": ["r9c9=1"]}, UnreadableMove, "outside the 4 rows"),
        ({"removed": None}, UnreadableMove, "list of moves"),
        ({"candidates": [(1, 2)]}, InvalidPuzzle, "row, column and value"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(blank, options, error, cause):
    with pytest.raises(error, match=cause):
        blank.to_svg(**options)


def test_a_large_sudoku_shows_the_letters_that_its_lesson_says():
    state = sudoku.start(sudoku.generate("A7K3Q", variant="16x16", level="easy"))
    assert "16" in digits(state.to_svg(hint=sudoku.hint(state)))
    picture = state.to_svg(hint=sudoku.coach(state), candidates=True)
    assert {text for text in digits(picture) if "=" not in text} == set("123456789ABCDEFG")
    assert "G = 16" in picture


def test_an_attempt_draws_a_lesson_without_what_it_has_ruled_out():
    attempt = seedcore.Attempt(futoshiki.generate("A7K3Q", level="expert"))
    while not attempt.removed:
        attempt.accept(attempt.coach())
    options = {"hint": attempt.coach().frames[0], "coordinates": True, "theme": "dark"}
    assert attempt.to_svg(**options) == attempt.state.to_svg(**options, removed=attempt.removed)
    assert attempt.to_svg(**options) != attempt.state.to_svg(**options, candidates=True)
    attempt.pause()
    assert svg.PAPER.dark in attempt.to_svg(**options)

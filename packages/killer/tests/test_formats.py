import io
import re
from xml.etree import ElementTree

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

import seedcore
from seedcore import InvalidPuzzle, svg
from seedcore.testing import damaged
from seedpuzzles import killer
from seedpuzzles.killer import _engine

NINE = killer.generate("A7K3Q")
SIX = killer.generate("A7K3Q", variant="6x6")


def board(*cages, box=(2, 2)):
    return killer.from_dict({"game": "killer", "board": {"box": box, "cages": cages}})


SMALL = board([6, [0, 1, 4]], [5, [2, 7]], [4, [15]])
"""An L, a cage that is joined at a corner, a single cell, and cells in no cage."""
SMALL_TEXT = """\
*----*----*----*----*
|6        |5   |    |
|         |    |    |
*    +----*----+----*
|    |    |    |r1c3|
|    |    |    |    |
*----*----*----*----*
|    |    |    |    |
|    |    |    |    |
*----+----*----+----*
|    |    |    |4   |
|    |    |    |    |
*----*----*----*----*"""
SMALL_CODE = "2x2::k:1536:1536:1282:3:1536:5:6:1282:8:9:10:11:12:13:14:1039:"


def test_the_diagram_and_the_code_are_as_documented():
    assert (SMALL.to_text(), SMALL.to_line()) == (SMALL_TEXT, SMALL_CODE)
    assert killer.parse(SMALL_TEXT) == killer.parse(SMALL_CODE) == SMALL
    assert SMALL.cages[1] == killer.Cage(sum=5, cells=(2, 7))


def test_a_code_may_number_its_cages_in_any_way():
    assert killer.parse("2X2::K:1537:1537:1281:0:1537:0:0:1281:0:0:0:0:0:0:0:1024") == SMALL


def test_a_tatham_id_has_walls_along_rows_then_down_columns():
    puzzle = board(*([total, [2 * n, 2 * n + 1]] for n, total in enumerate([3, 7, 7, 3] * 2)))
    game_id = "2x2k:p,abbba" + "_" * 12 + ",3a7a7a3a3a7a7a3a"
    assert (puzzle.to_tatham(), killer.parse(game_id)) == (game_id, puzzle)
    link = f"https://example.org/solo.html#{game_id.replace(',', '%2C').replace('k:', 'kdb%3A')}"
    assert killer.parse(link) == puzzle
    with pytest.raises(seedcore.Unsupported, match="every cell in a cage"):
        SMALL.to_tatham()


def test_arrows_and_lists():
    puzzle = board([10, [0, 1, 10]], [17, [4, 12]], [36, [*range(72, 80)]], box=(3, 3))
    arrows = "A<00H0000" + "0^0'00000" + "0" * 54 + ">>>a<<<<0"
    listed = ".Cage~10~R1C1~R1C2~R2C2.Cage~17~R1C5~R2C4.Cage~36~" + "~".join(
        f"r9c{col}" for col in range(1, 9)
    )
    assert killer.parse(f"name,{arrows},note") == killer.parse(listed) == puzzle


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)])
def test_every_box_survives_each_form(box):
    puzzle = board([3, [0, 1]], box=box)
    assert killer.parse(puzzle.to_text()).box == killer.parse(puzzle.to_line()).box == box


@pytest.mark.parametrize(
    ("cages", "message"),
    [
        ([[3, [0, 1]], [5, [1, 2]]], "overlap at r1c2: the 3 cage at r1c1 and the 5 cage at r1c2"),
        ([[18, [10, 11]]], "cage at r2c2 has the impossible sum 18: 2 cells make from 3 to 17"),
        ([[5, [0, 1, 2]]], "cage at r1c1 has the impossible sum 5: 3 cells make from 6 to 24"),
        ([[0, [80]]], "cage at r9c9 has the impossible sum 0: 1 cell makes from 1 to 9"),
        ([[300, [4]]], "cage at r1c5 has the impossible sum 300"),
        ([[9, [0, 1, 3]]], "cage at r1c1 is split: r1c4 is not joined to it"),
        ([[9, [8, 9]]], "cage at r1c9 is split: r2c1"),
        ([[45, [*range(10)]]], "cage at r1c1 has 10 cells, and there are only 9 digits"),
        ([[3, [0, 0]]], "cage at r1c1 lists r1c1 twice"),
        ([[3, [0, 1]], [3, [81]]], "a cell of cage 2"),
        ([[3, []]], "cage 1 has 0 cells"),
        ([[3, 0, 1]], "cage 1 must be a sum and a list of cells"),
    ],
)
def test_a_bad_cage_is_named(cages, message):
    with pytest.raises(InvalidPuzzle, match=message):
        board(*cages, box=(3, 3))


def test_a_mistyped_sum_shows_in_the_total():
    with pytest.raises(InvalidPuzzle, match="add up to 39, and a full grid adds up to 40"):
        board(*([n, [2 * i, 2 * i + 1]] for i, n in enumerate([3, 7, 7, 3, 3, 7, 6, 3])))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NINE.to_line().replace("::k", ":d:k"), "has diagonals"),
        (SMALL_CODE[:-5], "has 15 cells, not 16"),
        (SMALL_CODE.replace(":5:", ":6:"), "cage at r2c2 has no sum"),
        (SMALL_CODE.replace(":5:", ":x:"), "r2c2 is 'x'"),
        (SMALL_CODE.replace("2x2", "4x4"), "cannot have 4x4 boxes"),
        (NINE.to_tatham().replace("3x3k", "3x3xk"), "has diagonals"),
        ("2x2k:4o,abbba" + "_" * 12 + ",3a7a7a3a3a7a7a3a", "givens in the cage at r1c1 do not fit"),
        (NINE.to_tatham().replace("zzzc,", "zzzc,_"), "walls do not cover"),
        (NINE.to_tatham().rpartition(",")[0], "cut short"),
        ("3x3k#12345", "random seed"),
        ("3x3:zzzc", "no cages"),
        ("53..7...." * 9, "no cages"),
        ("<" * 81, "arrow in r1c1 points off the grid"),
        ("A" + "<" * 79, "has 80 cells, not 81"),
        (".Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2", "'Thermo~R2C1~R2C2' is not a cage"),
        (SMALL_TEXT.replace("|6 ", "|  "), "cage at r1c1 has no sum"),
        (SMALL_TEXT.replace("|6     ", "|6    7"), "has the sums 6.* 7"),
        (SMALL_TEXT.replace("|5   |", "|5  |"), "line 2 of the diagram has 20 characters"),
        (SMALL_TEXT.replace("*    +", "* -  +"), "wall between r1c1 and r2c1 is broken"),
        (SMALL_TEXT[:-22], "has 12 lines, not 13"),
        (killer.solve(SIX).to_text(), "has entries"),
        (f"{NINE.to_line()} {SIX.to_line()}", "more than one puzzle"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, message):
    with pytest.raises(InvalidPuzzle, match=message):
        killer.parse(text)


def test_a_bad_puzzle_costs_only_itself():
    broken = SMALL_TEXT.replace("|6        |5   |    |\n", "")
    parts = ["Sunday", NINE.to_line(), "oops", SMALL_CODE[:20], broken, SMALL_TEXT, "Monday"]
    text = "\n".join([*parts, SIX.to_text(), SIX.to_tatham()])
    records = list(killer.scan(io.StringIO(text)))
    assert [line for line, value in records if isinstance(value, InvalidPuzzle)] == [3, 4, 5]
    puzzles = [value for _, value in records if isinstance(value, killer.Puzzle)]
    assert puzzles == [NINE, SMALL, SIX, SIX]


def test_a_tables_first_row_is_not_taken_for_a_title():
    text = f'name;puzzle\nfirst;lost\nsecond;"{SIX.to_tatham()}"'
    first, second = killer.read(io.StringIO(text), errors="return")
    assert (str(first)[:20], second) == ("line 2: 'first;lost'", SIX)


def test_an_answer_may_be_a_diagram_or_a_boxed_grid():
    state = killer.start(SIX, "r1c1=3 r6c5=1")
    assert killer.start(SIX, state.to_text()).rows == state.rows
    rows = [f"| {row[:3]} | {row[3:]} |" for row in killer.solve(SIX).rows]
    assert killer.check(SIX, "\n".join(["+-----+-----+", *rows, "+-----+-----+"])).solved
    with pytest.raises(InvalidPuzzle, match="cages of another puzzle"):
        killer.check(NINE, state.to_text())


def test_the_canonical_key_ignores_turns_and_mirrors():
    turned = [[total, [c % 6 * 6 + 5 - c // 6 for c in cells]] for total, cells in SIX.cages]
    assert board(*turned, box=(3, 2)).canonical_key() == SIX.canonical_key()
    assert board(*turned, box=(2, 3)).canonical_key() != SIX.canonical_key()


def test_the_picture_has_each_sum_and_a_dashed_line_for_each_part():
    root = ElementTree.fromstring(SMALL.to_svg())
    assert [node.text for node in root if node.tag.endswith("text")] == ["6", "5", "4"]
    dashed = [node.get("d") for node in root if node.get("stroke-dasharray")]
    assert [len(re.findall("L", path)) for path in dashed] == [6, 4, 4, 4]


def test_no_pencil_mark_covers_the_digit_that_a_hint_places():
    state = killer.start(NINE)
    hint = killer.hint(state)
    ((row, col, digit),) = hint.steps[-1].places
    early = seedcore.Hint.from_steps(
        [evolve(hint.steps[-1], removes=((row, col, digit % 9 + 1),))], ()
    )
    assert svg.REMOVED not in state.to_svg(hint=early)
    assert svg.REMOVED in state.to_svg(hint=hint)


@given(st.sampled_from([NINE.to_tatham(), "A<<<^^^>>" * 9, ".Cage~3~R1C1~R1C2"]).flatmap(damaged))
def test_damaged_codes_give_a_puzzle_or_our_error(text):
    for outcome in killer.read(io.StringIO(text), errors="return"):
        assert isinstance(outcome, killer.Puzzle | seedcore.PuzzleError)


@given(st.integers(0, len(SIX._packed) - 1), st.integers(0, 255))
def test_the_engine_takes_any_bytes(index, value):
    packed = bytearray(SIX._packed)
    packed[index] = value
    (outcome,) = _engine.count([bytes(packed)], 2, 10_000)
    assert outcome in (0, 1, 2) or isinstance(outcome, InvalidPuzzle)


def test_a_cage_of_one_cell_is_a_given_in_a_tatham_id():
    pairs = [[total, [2 * n, 2 * n + 1]] for n, total in enumerate([3, 7, 7, 3] * 2)]
    puzzle = board([1, [0]], [2, [1]], *pairs[1:])
    game_id = "2x2k:1_2n,abbba" + "_" * 12 + ",3a7a7a3a3a7a7a3a"
    assert (puzzle.to_tatham(), killer.parse(game_id)) == (game_id, puzzle)
    # Earlier versions wrote the cages as they are, which Solo refuses.
    assert killer.parse("2x2k:p,__bbba" + "_" * 12 + ",1_2_7a7a3a3a7a7a3a") == puzzle


def test_easy_puzzles_read_back_from_ids_without_lone_cells():
    puzzles = list(killer.generate_many(12, 1, level="easy"))
    assert any(len(cage.cells) == 1 for puzzle in puzzles for cage in puzzle.cages)
    for puzzle in puzzles:
        game_id = puzzle.to_tatham()
        assert killer.parse(game_id) == puzzle
        walls_alone = killer.parse("3x3k:zzzc," + game_id.partition(",")[2])
        assert min(len(cage.cells) for cage in walls_alone.cages) == 2


def test_a_given_must_not_add_a_rule():
    with pytest.raises(seedcore.Unsupported, match="r5c3 cannot join a neighbour"):
        killer.replay("killer.6x6.easy.1.2222K").to_tatham()
    # The cage of r1c2, r1c3 and r2c3 alone keeps the 1 of r1c2 out of r2c3.
    rows = [[10, [*range(8, 12)]], [10, [*range(12, 16)]]]
    bent = board([6, [1, 2, 6]], [8, [0, 4, 5]], [6, [3, 7]], *rows).to_tatham()
    with pytest.raises(InvalidPuzzle, match="only the cage at r1c2 keeps from repeating"):
        killer.parse(bent.replace(":p,", ":a1n,"))

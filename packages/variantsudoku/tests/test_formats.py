import io
import json
import sys
from urllib.parse import quote

import lzstring
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from packages.variantsudoku.measure.drawn import HOLDS, MOVES, drawn
from seedcore import InvalidPuzzle, Random, Unsupported
from seedpuzzles import variantsudoku as vs

GRID = "1...\n....\n....\n..3.\n"
BOXES = ["AABB", "AABB", "CCDD", "CCDD"]
JIGSAW = ["AAAB", "ACBB", "CCDB", "CDDD"]
THERMO = {"type": "thermo", "cells": [4, 5, 9]}
DIAGONALS = [{"type": "distinct", "cells": cells} for cells in ([0, 5, 10, 15], [3, 6, 9, 12])]


def board(*constraints, regions=BOXES):
    return {"givens": GRID.split(), "regions": regions, "constraints": list(constraints)}


def document(cell=None, **keys):
    grid = [[{} for _ in range(4)] for _ in range(4)]
    grid[0][0], grid[3][2] = {"value": 1, "given": True}, {"value": 3, "given": True}
    grid[1][1] = cell or {}
    return {"size": 4, "grid": grid} | keys


def notation(items):
    return f".Shape~4x4.~R1C1_1~R4C3_3{items}"


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(list(HOLDS)), max_size=4),
    st.sampled_from([(), *zip(MOVES)]),
    st.integers(0, 999),
)
def test_every_format_reads_back(kinds, moves, seed):
    puzzle = drawn([*kinds, *moves], 6, Random(str(seed)))
    for text in (puzzle.to_text(), puzzle.to_iss(), puzzle.to_link("iss")):
        assert vs.parse(text) == puzzle
    # f-puzzles keeps a list for each type, and so forgets their order.
    for text in (puzzle.to_fpuzzles(), puzzle.to_link(), puzzle.to_link("f-puzzles")):
        copy = vs.parse(text)
        assert (copy.givens, copy.canonical_key()) == (puzzle.givens, puzzle.canonical_key())


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        (GRID + "thermo: r2c1 r2c2 r3c2", board(THERMO)),
        (GRID + "\nThermometer R2C1-R2C2-R3C2.", board(THERMO)),
        ("1,,,\n,,,\n,,,\n,,3,\nthermo,r2c1,r2c2,r3c2", board(THERMO)),
        ("1.............3.\nthermo r2c1 r2c2 r3c2", board(THERMO)),
        (GRID + "\n.Thermo~R2C1~R2C2~R3C2", board(THERMO)),
        (GRID + "Cage 7: r1c2, r1c3", board({"type": "cage", "sum": 7, "cells": [1, 2]})),
        (GRID + "diagonals", board(*DIAGONALS)),
        (GRID + "diagonal /", board(DIAGONALS[1])),
        ("Anti-knight Sudoku 1\n" + GRID + "Anti Knight", board({"type": "anti-knight"})),
        (GRID + "\n" + "\n".join(JIGSAW), board(regions=JIGSAW)),
        (GRID + "\n".join(JIGSAW), board(regions=JIGSAW)),
        ("1... AAAB\n.... ACBB\n.... CCDB\n..3. CDDD", board(regions=JIGSAW)),
        ("1;;;;;A;A;A;B\n;;;;;A;C;B;B\n;;;;;C;C;D;B\n;;3;;;C;D;D;D", board(regions=JIGSAW)),
        ("1000000000000030 1112132233423444", board(regions=JIGSAW)),
        ("10000000000000301112132233423444", board(regions=JIGSAW)),
        ("1000000000000030,1243342143122134", board()),
        (".Shape~4x4\n.~R1C1_1~R4C3_3\n\n.Thermo~R2C1~R2C2~R3C2", board(THERMO)),
        (".Thermo~R2C1~R2C2~R3C2\n.Shape~4x4\n.~R1C1_1~R4C3_3", board(THERMO)),
        (f'7,"{notation(".Thermo~R2C1~R2C2~R3C2")}",easy', board(THERMO)),
        (notation(".Diagonal~-1.Diagonal~1"), board(*DIAGONALS)),
        (notation(".NoBoxes.Jigsaw~4x4~0001021122312333"), board(regions=JIGSAW)),
        (notation(".Cage~0~R1C2~R2C3"), board({"type": "distinct", "cells": [1, 6]})),
        (notation(".Windoku"), board({"type": "distinct", "cells": [5, 6, 9, 10]})),
        (notation(".~R2C2_4_2"), board({"type": "even", "cells": [5]})),
        (
            notation(".V~R2C1~R2C2~R3C2"),
            board({"type": "v", "cells": [4, 5]}, {"type": "v", "cells": [5, 9]}),
        ),
        ("2x2x:1m3a", board(*DIAGONALS)),
        (document(thermometer=[{"lines": [["R2C1", "R2C2", "R3C2"]]}]), board(THERMO)),
        (document({"value": 2, "centerPencilMarks": [1]}, negative=[]), board()),
        (document(**{"diagonal+": True, "diagonal-": False}), board(DIAGONALS[1])),
        (document(cage=[{"cells": [], "value": "msgcorrect: Well done"}]), board()),
        (document(ruleset="Not all dots are given, so no negative constraint."), board()),
        (
            document(arrow=[{"cells": ["R2C2"], "lines": [["R2C2", "R1C2"], ["R2C2", "R3C3"]]}]),
            board({"type": "arrow", "cells": [5, 1]}, {"type": "arrow", "cells": [5, 10]}),
        ),
    ],
)
def test_spellings(source, wanted):
    assert vs.parse(source).board() == wanted


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (GRID + "palindrome: r1c1 r2c2", "line 5: .*no constraint 'palindrome'"),
        (GRID + "Non-consecutive", "no constraint 'Non-consecutive'"),
        (GRID + "\nAll possible dots are given.", "no constraint 'All possible dots are given'"),
        ("Windoku 12\n" + GRID, "says 'Windoku'"),
        (GRID + "whisper 3: r1c1 r2c2", "cannot have the number 3"),
        (GRID + "cage: r1c1 r2c1", "needs its sum"),
        (GRID + "arrow: r1c2 = r2c2 + r3c2", "'=' stands among"),
        (GRID + "thermo: r1c1 r5c1", "'r5c1' is not a cell of a 4x4"),
        (GRID + "thermo: r1c2 r2c2 r1c2", "has r1c2 twice"),
        (GRID + "x: r1c4 r2c1", "share no side"),
        ("anti-king\n" + GRID, "stands under no grid"),
        (".....\n" * 5, "needs its regions"),
        ("1000000000000030,2143342143122134", "not its solution"),
        (notation(".StrictKropki"), "no constraint 'StrictKropki'"),
        (notation(".Sandwich~5~R1"), "no constraint 'Sandwich'"),
        (notation(".Whisper~R1C1~R1C2"), "whisper with a difference of 5"),
        (notation(".~R2C2_2_3"), "given candidates in r2c2"),
        (notation(".~R1C1_2"), "both 1 and 2"),
        (notation(".Cage~5~R1C2,R1C3.V~R3C1~R3C2"), "not one run"),
        (".Shape~9x9~0-8", "digits from 1"),
        (document(negative=["xv"]), "no constraint 'negative xv'"),
        (document(nonconsecutive=True), "no constraint 'nonconsecutive'"),
        (document(quadruple=[{"cells": []}]), "no constraint 'quadruple'"),
        (document(difference=[{"cells": ["R1C1", "R1C2"], "value": "2"}]), "'difference 2'"),
        (document(whispers=[{"lines": [["R1C1", "R1C2"]], "value": "3"}]), "difference of 3"),
        (document(arrow=[{"cells": ["R1C1", "R1C2"], "lines": []}]), "circle of 2 cells"),
        (document(killercage=[{"cells": ["R1C2"], "value": "<4"}]), "'<4'"),
        (document(line=[{"lines": [["R1C1", "R1C2"]], "fromConstraint": "Zipper"}]), "'Zipper'"),
        (document({"c": "#A8A8A8"}), "a colour in r2c2"),
        (document({"region": None}), "r2c2 is in no region"),
        (document(ruleset="Cells a knight's move apart differ."), "knight's move"),
        (board() | {"nonconsecutive": True}, "no 'nonconsecutive'"),
        ({"game": "variantsudoku", "board": board() | {"anti_king": True}}, "no 'anti_king'"),
        (board({"type": "v", "cells": [1, 2], "negative": True}), "cannot have 'negative'"),
        ("https://sudokupad.app/abc123xyz", "short one"),
        ("https://f-puzzles.com/?id=abcd1234", "short one"),
        ("https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEw", "cut short"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(source, cause):
    with pytest.raises(InvalidPuzzle, match=cause):
        vs.parse(source)


def test_each_constraint_stays_with_its_own_grid():
    text = (
        f"One\n{GRID}thermo: r2c1 r2c2 r3c2\n\nTwo\n{GRID}\nanti-king\n{GRID}\n{GRID}zipper: r1c1"
    )
    first, second, *errors = vs.read(io.StringIO(text), errors="return")
    assert (first.board(), second.board()) == (board(THERMO), board())
    assert [str(error).partition(":")[0] for error in errors] == ["line 14", "line 15", "line 24"]


def test_a_list_of_notations_has_a_puzzle_a_line():
    lines = ".~R1C1_1.AntiKing\n.~R1C1_2.AntiKnight\n"
    assert [one.givens[0][0] for one in vs.read(io.StringIO(lines))] == ["1", "2"]


def test_links_as_sites_and_mail_write_them():
    puzzle = vs.parse(board(THERMO))
    code = puzzle.to_link("f-puzzles").partition("load=")[2]
    assert "+" in code or "/" in code
    for link in (
        f"Try <https://sudokupad.app/fpuzzles{code}>.",
        f"https://sudokupad.app/fpuz{quote(code, safe='')}?setting-nogrid=0",
        f"https://f-puzzles.com/?load={code.replace('+', '%20')}",
        code,
    ):
        assert vs.parse(link) == puzzle


def test_a_decompression_bomb_is_refused():
    with pytest.raises(InvalidPuzzle, match="unpacks to over 200,000"):
        vs.parse("https://f-puzzles.com/?load=" + lzstring.compress_to_base64(" " * 200_001))


def test_fpuzzles_has_the_rules_a_drawn_line_and_the_solution_if_asked():
    puzzle = drawn(["whisper"], 6, Random("whisper"))
    data = json.loads(puzzle.to_fpuzzles(title="Caf\xe9", solution=(solution := vs.solve(puzzle))))
    assert (data["title"], data["ruleset"]) == ("Caf\xe9", puzzle.rules)
    assert [one["lines"] for one in data["line"]] == [one["lines"] for one in data["whispers"]]
    assert "".join(map(str, data["solution"])) == solution.to_line()
    assert "solution" not in json.loads(puzzle.to_fpuzzles())
    with pytest.raises(InvalidPuzzle, match="for this puzzle"):
        vs.parse(GRID).to_link(solution=solution)


def test_links_name_their_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "lzstring", None)
    with pytest.raises(Unsupported, match="'links' extra"):
        vs.parse(GRID).to_link()


def test_a_solo_id_may_end_in_many_walls():
    puzzle = vs.parse(".Shape~5x5.Diagonal~-1.Diagonal~1")
    assert puzzle.to_tatham() == "5jx:y,t" + "_" * 20
    assert vs.parse(puzzle.to_tatham()) == puzzle


def test_solo_takes_only_jigsaws_and_both_diagonals():
    for puzzle in map(vs.parse, (board(*DIAGONALS), board(regions=JIGSAW))):
        assert vs.parse(puzzle.to_tatham()) == puzzle
    assert puzzle.to_tatham().endswith("_")
    assert vs.parse(f"See https://example.org/solo.html#{puzzle.to_tatham()}.") == puzzle
    for constraint in (THERMO, DIAGONALS[0]):
        with pytest.raises(Unsupported, match="Solo"):
            vs.parse(board(constraint)).to_tatham()


def test_the_key_ignores_spelling_and_mirrors_but_not_direction():
    def key(*lines, grid=GRID):
        return vs.parse(grid + "\n".join(lines)).canonical_key()

    usual = key("odd: r1c2 r3c3", "whisper: r2c1 r2c2", "thermo: r3c1 r4c1")
    assert usual == key("thermo: r3c1 r4c1", "odd: r3c3", "whisper: r2c2 r2c1", "odd: r1c2")
    mirrored = "1...\n....\n...3\n....\n"
    assert usual == key("odd: r2c1 r3c3", "whisper: r1c2 r2c2", "thermo: r1c3 r1c4", grid=mirrored)
    assert usual != key("odd: r1c2 r3c3", "whisper: r2c1 r2c2", "thermo: r4c1 r3c1")

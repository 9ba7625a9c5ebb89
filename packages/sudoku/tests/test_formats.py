import io
import json

import numpy as np
import pytest

import seedcore
from seedcore import InvalidPuzzle
from seedpuzzles import sudoku

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
PUZZLE = sudoku.parse(LINE)
OTHER = sudoku.generate("A7K3Q")
SOLVED = sudoku.solve(PUZZLE).to_line()
ROWS = PUZZLE.givens
ZEROS = LINE.replace(".", "0")
NUMBERS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]


def grid(between="", blank=".", rows=ROWS):
    return "\n".join(between.join(blank if c == "." else c for c in row) for row in rows)


def simple_sudoku():
    rows = [f" |{row[:3]}|{row[3:6]}|{row[6:]}|" for row in ROWS]
    edge, rule = " *-----------*", " |---+---+---|"
    return "\n".join([edge, *rows[:3], rule, *rows[3:6], rule, *rows[6:], edge])


def pencil_marks(spare=()):
    cells = [cell.strip(".") for cell in LINE]
    for row, col, digit in sudoku.start(PUZZLE).candidates():
        cells[row * 9 + col] += "" if (row, col, digit) in spare else str(digit)
    return cells


FORMS = {
    "zeros": ZEROS,
    "stars": LINE.replace(".", "*"),
    "underscores": LINE.replace(".", "_"),
    "dashes": LINE.replace(".", "-"),
    "comment": f"{LINE} # a note, with 9 digits: 123456789",
    "rating": f"062e853a519e {ZEROS}  5.0",
    "counted": f"49151\n{ZEROS}",
    "ellipses": LINE.replace("...", "\u2026"),
    "81 fields": ",".join(ZEROS),
    "81 empty fields": ",".join(cell.strip(".") for cell in LINE),
    "nine words": " ".join(ROWS),
    "sdk": f"#AAn author\n#B03-08-2006\n{grid()}",
    "sadman": f"[Puzzle]\n{grid()}\n[State]\n{grid(rows=sudoku.solve(PUZZLE).rows)}",
    "ss": f"{simple_sudoku()}\n  Simple Sudoku",
    "titled": f"Grid 01\n{grid(blank='0')}",
    "spaced": grid(" "),
    "double spaced": grid(" ").replace("\n", "\n\n"),
    "bands": "\n\n".join(grid(rows=ROWS[at : at + 3]) for at in (0, 3, 6)),
    "boxed": PUZZLE.to_text(),
    "boxed with spaces": PUZZLE.to_text().replace(".", " "),
    "unicode": PUZZLE.to_text().translate(str.maketrans("|-+.", "\u2502\u2500\u253c\xb7")),
    "markdown": "\n".join("| " + " | ".join(row.replace(".", " ")) + " |" for row in ROWS),
    "csv": grid(",", "0"),
    "csv with gaps": grid(",", ""),
    "tabs": grid("\t", ""),
    "semicolons": "sep=;\n" + grid(";", "0").replace("\n", ";\n") + ";",
    "data frame": ",0,1,2,3,4,5,6,7,8\n"
    + "\n".join(
        f"{i}," + ",".join(f"{n}.0" if n else "" for n in row) for i, row in enumerate(NUMBERS)
    ),
    "kaggle": f"quizzes,solutions\n{ZEROS},{SOLVED}",
    "kaggle reversed": f"id;solution;puzzle;clues\n1;{SOLVED};{LINE};30",
    "qqwing": f"Puzzle,Solution,Givens,Difficulty\n{LINE},{SOLVED},30,Easy,",
    "qqwing reordered": f",Givens,Solution,Puzzle\n,-,,\n,30,{SOLVED},{LINE}\nTotal,30,,",
    "wrapped field": f'puzzle,note\n{LINE},"one,\n2 lines",',
    "title with a comma": f"Sudoku, an easy one\n{grid(',')}",
    "fenced": f"```\n{LINE}\n```",
    "fenced json": f"```json\n{json.dumps(PUZZLE.to_dict() | {'format': 1.0})}\n```",
    "exponents": grid(",", "NaN").replace("5", "5E+00"),
    "opensudoku": f'<?xml version="1.0"?>\n<opensudoku><game data="{ZEROS}"/></opensudoku>',
    "opensudoku saved": '<opensudoku version="2"><folder><game data="version: 1&#10;'
    + "".join(f"{s}|-|{int(c == '.')}|" for c, s in zip(LINE, SOLVED, strict=True))
    + '"/></folder></opensudoku>',
    "tatham": "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9",
    "puzz.link": "https://puzz.link/p?sudoku/9/9/53h7j6h195j98j6g8i6i34h8g3h17i2i6g6j28j419h5j8h79",
    "json": json.dumps({"Game": "Sudoku", "Board": {"Box": [3, 3], "Givens": ROWS}}, indent=2),
    "json rows": json.dumps(NUMBERS),
    "rows": ROWS,
    "lists": NUMBERS,
    "flat list": [int(cell) or None for cell in ZEROS],
    "array": np.array(NUMBERS),
    "float array": np.where(np.array(NUMBERS), NUMBERS, np.nan),
    "utf-16": LINE.encode("utf-16"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_same_puzzle(form):
    assert sudoku.parse(FORMS[form]).to_line() == LINE


def test_links_and_ids_are_written_as_they_are_read():
    assert (PUZZLE.to_tatham(), PUZZLE.to_puzzlink()) == (FORMS["tatham"], FORMS["puzz.link"])


def test_a_tatham_id_gives_the_rows_of_a_box_first():
    puzzle = sudoku.parse("2x3:b3_1a5d4c2b6_6b5c2d5a1_6b")
    assert (puzzle.box, sudoku.count(puzzle)) == ((2, 3), 1)


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 4), (4, 3), (4, 4)])
def test_every_box_round_trips(box):
    size = box[0] * box[1]
    givens = [[*range(size, 1, -1), 0]] + [[0] * size] * (size - 1)
    puzzle = sudoku.from_dict({"game": "sudoku", "board": {"box": box, "givens": givens}})
    for text in (puzzle.to_text(), puzzle.to_line(), puzzle.to_tatham()):
        assert sudoku.parse(text) == puzzle
    assert sudoku.count(puzzle, 3) == 3


def test_sixteen_characters_are_a_small_puzzle_or_a_large_row():
    small = list(sudoku.generate_many(16, 1, variant="4x4"))
    large = sudoku.generate(1, variant="16x16")
    assert list(sudoku.read(io.StringIO("\n".join(p.to_line() for p in small)))) == small
    assert sudoku.parse("\n".join(large.givens).lower()) == large


def test_pencil_marks_keep_the_solution():
    cells = pencil_marks(spare=[(0, 2, 1)])
    rows = [
        " | ".join(" ".join(cells[at + i : at + i + 3]) for i in (0, 3, 6))
        for at in range(0, 81, 9)
    ]
    flat = "".join(d if d in cell else "." for cell in cells for d in "123456789")
    for text in ("\n".join(rows), flat):
        assert sudoku.solve(text).to_line() == SOLVED


def test_pencil_marks_that_are_clues_are_refused():
    with pytest.raises(InvalidPuzzle, match="marks are clues"):
        sudoku.parse("\n".join([" ".join(["12345678"] * 9)] * 9))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no sudoku puzzle"),
        (LINE[:80], "line 1: the puzzle has 80 cells"),
        (f"# title\n{LINE[:10]}z{LINE[11:]}", "line 2: r2c2 is 'z'"),
        (f"{LINE[1:]},{SOLVED}", "has 80 cells"),
        (f"puzzle,solution\n,{SOLVED}", "line 2: the puzzle has 0 cells"),
        ("quizzes,solutions\n5.3E+80,5.3E+80", "spreadsheet has rounded"),
        (f"{LINE} {OTHER.to_line()}", "more than one puzzle"),
        (f"{LINE}\n{LINE}", "use read"),
        ("55" + LINE[2:], "5 stands more than once in row 1, at r1c1 and r1c2"),
        (grid(rows=ROWS[:8]), "8 rows of 9 cells"),
        (grid(rows=[*ROWS[:4], "4..8.3..", *ROWS[5:]]), "line 5: the row has 8 cells, not 9"),
        (grid(",", "0").replace("5", "55", 1), "r1c1 is '55'"),
        (grid(",", "0").replace("5", "#DIV/0!", 1), "r1c1 is '#DIV/0!'"),
        ("3x3x:zzzc", "diagonals"),
        ("3x3dt#12345", "random seed"),
        ("5x5:zz", "cannot have 25 rows"),
        (FORMS["puzz.link"][:-3], "cut short"),
        ("https://puzz.link/p?kakuro/5/5/abc", "'kakuro'"),
        ('{"game": "takuzu", "board": {}}', "'takuzu'"),
        ({"game": "sudoku", "board": {"box": [1, 9], "givens": ROWS}}, "'box'"),
        ([[10] * 9] * 9, "r1c1 is 10"),
        (np.full((9, 9), 1.5), "r1c1 is 1.5"),
        (42, "must be a list"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "data",
)
def test_an_error_names_the_cause_and_the_place(text, message):
    with pytest.raises(InvalidPuzzle) as caught:
        sudoku.parse(text)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        f"{LINE}\n{LINE[:70]}\n{OTHER.to_line()}",
        f"{LINE}\nnot a puzzle\n{OTHER.to_line()}",
        f"{LINE}\n12345\n{OTHER.to_line()}",
        f"{grid()}\n\n{grid(rows=ROWS[:8])}\n\n{grid(rows=OTHER.givens)}",
        f"{grid()}\n{grid().replace('7', 'o')}\n{grid(rows=OTHER.givens)}",
        json.dumps([LINE, LINE[1:], OTHER.to_dict()]),
        f'<o><game data="{LINE}"/><game data="1"/><game data="{OTHER.to_line()}"/></o>',
    ],
    ids=range(7),
)
def test_one_bad_puzzle_does_not_lose_the_others(text):
    first, bad, last = sudoku.read(io.StringIO(text), errors="return")
    assert (first, type(bad), last) == (PUZZLE, InvalidPuzzle, OTHER)
    with pytest.raises(InvalidPuzzle, match=r"^line \d+: "):
        list(sudoku.read(io.StringIO(text)))


def test_an_id_reads_as_its_puzzle():
    assert sudoku.parse(OTHER.id).to_dict() == OTHER.to_dict()


def test_a_bare_line_reads_as_it_does_in_a_file():
    assert sudoku.parse(ZEROS) == sudoku.parse(f"{LINE}\n") == PUZZLE
    for text in (f"55{LINE[2:]}", f"55{LINE[2:]}\n"):
        with pytest.raises(InvalidPuzzle, match=r"^line 1: the givens clash"):
            sudoku.parse(text)


def test_a_long_file_of_ruled_grids_needs_no_gaps():
    bands = "\n---|---|---\n".join(grid(rows=ROWS[at : at + 3]) for at in (0, 3, 6))
    assert list(sudoku.read(io.StringIO(f"{bands}\n" * 170))) == [PUZZLE] * 170


def test_an_answer_may_be_in_any_format():
    assert sudoku.check(PUZZLE, f'<opensudoku><game data="{SOLVED}"/></opensudoku>').solved


@pytest.mark.parametrize(("box", "drawn"), [((2, 4), "2x2"), ((3, 4), "3x3"), ((3, 2), "2x3")])
def test_no_link_is_written_that_would_open_with_other_boxes(box, drawn):
    size = box[0] * box[1]
    puzzle = sudoku.from_dict(
        {"game": "sudoku", "board": {"box": box, "givens": ["." * size] * size}}
    )
    with pytest.raises(seedcore.Unsupported, match=f"would draw this Sudoku with {drawn} boxes"):
        puzzle.to_puzzlink()


def test_a_link_of_size_8_still_reads_with_the_usual_boxes():
    assert sudoku.parse("https://puzz.link/p?sudoku/8/8/1zzzi").box == (2, 4)


@pytest.mark.parametrize(
    ("version", "notes"), [(1, "1,2,|"), (2, "3||"), (3, "3|"), (4, "3|5|"), (5, "3|5|1|")]
)
def test_each_version_of_a_saved_game_gives_the_givens_and_not_the_entries(version, notes):
    cells = "".join(f"7|{notes}1|" if cell == "." else f"{cell}|{notes}0|" for cell in LINE)
    text = f'<opensudoku><game cells_data="version: {version}&#10;{cells}"/></opensudoku>'
    assert sudoku.parse(text) == PUZZLE

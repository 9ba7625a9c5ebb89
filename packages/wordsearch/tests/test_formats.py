import io

import pytest

from seedcore import InvalidPuzzle
from seedpuzzles import wordsearch
from seedpuzzles.wordsearch import Puzzle

PUZZLE = Puzzle(["CATXX", "XXDOG", "OLDOX"], ["CAT", "DOG", "OLD OX"])
SPACED = "C A T X X\nX X D O G\nO L D O X\n"
PLAIN = SPACED.replace(" ", "")


def test_the_written_form():
    titled = Puzzle(PUZZLE.rows, PUZZLE.words, " On  the farm ")
    assert titled.to_text() == f"Title: On the farm\n{SPACED}Words: CAT, DOG, OLD OX"
    assert titled.board() == PUZZLE.board() | {"title": "On the farm"}
    assert list(PUZZLE.board()) == ["rows", "words"]


@pytest.mark.parametrize(
    "text",
    [
        f"{SPACED}Words: CAT, DOG, OLD OX",
        f"{SPACED}\ncat\ndog\nold ox\n",
        f"{SPACED}cat; dog; old ox",
        f"{PLAIN}\nCAT\nDOG\nOLD OX",
        f"{PLAIN.lower()}Find these words:\n\n1. cat\n2. dog\n3. old ox",
        f"Farm\n{SPACED}\nWORD LIST:\n- cat\n- dog\n- old ox",
        f"Farm\n\n{PLAIN}\ncat, dog,\n\nold ox",
        f"Week 3: the farm\n=====\n{PLAIN}\nCAT\tDOG\tOLD OX",
        f'{SPACED.replace(" ", ",")},,,,\nCAT,,,,\nDOG,,,,\n"OLD OX",,,,\n',
        SPACED.replace("\n", "\n\n") + "Words: CAT, DOG, OLD OX",
        "|C|A|T|X|X|\n|-|-|-|-|-|\n|X|X|D|O|G|\n|O|L|D|O|X|\n\nCAT, DOG, OLD OX",
    ],
)
def test_text_as_people_write_it(text):
    assert wordsearch.parse(text) == PUZZLE
    assert list(wordsearch.read(io.StringIO(f"{text}\n\n{text}"))) == [PUZZLE] * 2


def test_without_commas_the_grid_tells_a_phrase_from_several_words():
    assert wordsearch.parse(f"{SPACED}\nCAT DOG\nOLD OX") == PUZZLE
    lone = Puzzle(PUZZLE.rows, ["CAT DOG"])
    assert wordsearch.parse(lone.to_text()) == lone


def test_a_number_in_a_word_is_no_bullet():
    puzzle = wordsearch.make(["1. FC", "goal"], seed=1)
    assert wordsearch.parse(puzzle.to_text()) == puzzle


def test_a_spreadsheets_padding_is_no_part_of_the_title():
    assert wordsearch.parse(f"Title: Farm,,,,\n{PUZZLE}").title == "Farm"


def test_rows_in_json_may_be_lists():
    board = {"rows": [list(row.lower()) for row in PUZZLE.rows], "words": ["cat", "dog", "old ox"]}
    assert wordsearch.from_dict({"game": "wordsearch", "board": board}) == PUZZLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SPACED, "the grid has no words"),
        (f"AB C DE F G\n{SPACED}Words: CAT", "row 1 has 7 letters, not 5"),
        ("Words: CAT", "expected rows of letters"),
        (f"{SPACED}A B C\nWords: CAT", "row 4 has 3 letters, not 5"),
        (f"{SPACED}A B ? D E\nWords: CAT", r"row 4: '\?' is not a letter"),
        (f"{PLAIN}ABCD\ufb01\nWords: CAT", "more than one letter in capitals"),
        (f"{SPACED}Words: CAT, cat", "CAT is on the list twice"),
        (f"{SPACED}Words: CAT\n\nDOG", "line 6: .* 'DOG' stands alone"),
        ("AB\n" * 51 + "Words: AB", "2 to 50 rows, not 51"),
    ],
)
def test_bad_text_names_the_cause(text, message):
    with pytest.raises(InvalidPuzzle, match=message):
        wordsearch.parse(text)


def test_a_bad_puzzle_costs_only_itself():
    text = f"{PUZZLE}\n{SPACED}A B\nWords: CAT\n{PUZZLE}"
    first, second, third = wordsearch.read(io.StringIO(text), errors="return")
    assert (first, str(second), third) == (PUZZLE, "line 5: row 4 has 2 letters, not 5", PUZZLE)


@pytest.mark.parametrize("grid", [SPACED, PLAIN, SPACED.replace(" ", ",")])
@pytest.mark.parametrize(
    "form",
    [
        *("{grid}3\n{words}", "3 5\n{grid}\n3\n\n{words}", "3\n{grid}3 words\n{words}"),
        *("{grid}\nWord Bank\n{words}", "{grid}\nWORDS TO FIND (3)\n\n{words}"),
        *("{grid}\nFind these 3 words!\n{words}", "{grid}Animales:\n{words}\n\nTotal: 3 words"),
        *("{grid}\n**Word list**,,\n{words}", "{grid}\nHidden words\n1. cat  2. dog  3. old ox"),
        *("{grid}\n1,cat\n2,dog\n3,old ox", "{grid}\n\u2610 cat,,\n\u2610 dog,,\n\u2610 old ox,,"),
    ],
)
def test_counts_and_headings_are_no_words(grid, form):
    text = form.format(grid=grid, words="cat\ndog\nold ox")
    assert list(wordsearch.read(io.StringIO(f"{text}\n\n{text}"))) == [PUZZLE] * 2


def test_a_count_or_a_heading_that_the_grid_holds_is_a_word():
    puzzle = wordsearch.make(["word bank", "007", "words", "7 up"], seed=1)
    grid = puzzle.to_text().partition("Words:")[0]
    assert wordsearch.parse(grid + "\n".join(puzzle.words)) == puzzle

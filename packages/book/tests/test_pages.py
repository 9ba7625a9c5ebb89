"""What the printer and the reader get."""

import re

import pytest

import seedcore
from seedpuzzles.book import BookError, build, wording

SMALL = {"game": "sudoku", "variant": "4x4", "level": "easy", "count": 3}
PRINTABLE = [name for name in seedcore.games() if not seedcore.game(name).facts.hides_information]


def assert_margins(number, page, gutter):
    left, top, right, bottom = page.margins
    inside, outside = (left, right) if number % 2 else (right, left)
    assert inside >= gutter, number
    assert min(outside, top, bottom) >= 0.25, number


@pytest.mark.parametrize(
    ("trim", "size"),
    [
        ("5.5x8.5", (5.5, 8.5)),
        ('6" x 9"', (6, 9)),
        ("8x10", (8, 10)),
        ("Letter", (8.5, 11)),
        ("A5", (5.827, 8.268)),
        ("a4", (8.268, 11.693)),
    ],
)
def test_each_trim_has_mirrored_margins_black_ink_and_embedded_fonts(pages, trim, size):
    book = pages(SMALL, trim=trim, title="W" * 200, subtitle="A long one " * 15, author="Åsa")
    assert len(book) % 2 == 0
    for number, page in enumerate(book, 1):
        assert page.size == pytest.approx(size, abs=0.001)
        assert not page.operators & {b"rg", b"RG", b"k", b"K", b"Do", b"BI"}
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page.fonts)
        if page.margins:
            assert_margins(number, page, 0.375)
    (inside, _, outside, _), (left, _, right, _) = book[4].margins, book[5].margins
    assert (left, right) == pytest.approx((outside, inside), abs=0.01)
    assert inside > outside


@pytest.mark.parametrize(
    ("count", "gutter"),
    [
        (3, 0.375),
        (140, 0.5),
        *(pytest.param(*case, marks=pytest.mark.heavy) for case in [(290, 0.625), (480, 0.75)]),
    ],
)
def test_the_gutter_grows_with_the_pages(printed, count, gutter):
    report, page = printed(SMALL | {"variant": "6x6", "count": count, "per_page": 1}, trim="letter")
    least, most = {0.375: (0, 150), 0.5: (151, 300), 0.625: (301, 500), 0.75: (501, 999)}[gutter]
    assert least <= report.pages <= most
    assert report.gutter == gutter
    for number in (5, 6, 7, report.pages - 1):
        assert_margins(number, page(number), gutter)
    assert page(5).margins[0] == pytest.approx(gutter + 0.25, abs=0.01)


@pytest.mark.parametrize("name", PRINTABLE)
def test_every_game_has_its_rules_an_example_and_no_notation(pages, name):
    facts, book = seedcore.game(name).facts, pages({"game": name, "count": 1})
    text = " ".join(page.text for page in book)
    assert book[4].text.startswith(f"{facts.title}, ")
    assert "An example" in text
    assert not re.search(rf"r\d+c\d|\dx\d|{name}\.\w+\.", text)
    for number, page in enumerate(book, 1):
        assert min(page.type_sizes, default=5) >= 5
        if page.margins:
            assert_margins(number, page, 0.375)


def test_puzzles_answers_and_contents_point_to_the_right_pages(pages):
    book = pages(SMALL | {"count": 14}, {"game": "takuzu", "level": "hard", "count": 3})

    def page_of(pattern):
        (number,) = (n for n, page in enumerate(book[3:], 4) if re.search(pattern, page.text))
        return number

    for number in range(1, 18):
        asked, solved = rf"\b{number}\. (Sudoku, easy|Takuzu, hard)", rf"Puzzle {number}\b"
        here, there = page_of(asked), page_of(solved)
        assert int(re.search(rf"{asked}.*?on page (\d+)", book[here - 1].text)[2]) == there
        assert int(re.search(rf"{solved}.*?Page (\d+)", book[there - 1].text)[1]) == here
    start, answers = page_of("^Takuzu, hard Fill"), page_of("^Answers")
    assert f"Takuzu, hard Puzzles 15 to 17 {start} Answers {answers}" in book[2].text


def test_large_print_has_no_smaller_text(pages, tmp_path):
    (tmp_path / "sea_birds.txt").write_text("puffin\ngannet\nArctic tern\nfulmar\n", "utf-8")
    words = {"game": "wordsearch", "words": [tmp_path / "sea_birds.txt"]}
    others = [{"game": name, "count": 2} for name in ("sudoku", "futoshiki")]
    book = pages(words, *others, large_print=True, trim="8.5x11", author="A Publisher")
    assert min(size for page in book for size in page.type_sizes) >= 16
    assert any(re.search("1. Sea birds .*ARCTIC TERN .*PUFFIN", page.text) for page in book)


def test_large_print_that_cannot_be_reached_is_refused_with_what_would(pages, tmp_path):
    section = {"game": "wordsearch", "variant": "17x17", "count": 1}
    with pytest.raises(BookError, match=r"needs 16 pt, and on 6x9 .* trim 8x10 or a4 or 8.5x11"):
        pages(section, large_print=True)
    assert not list(tmp_path.iterdir())
    assert pages(section, large_print=True, trim="8x10")
    with pytest.raises(BookError, match=r"per_page 1; or with trim .*; or with variant 4x4"):
        pages({"game": "sudoku", "count": 1, "per_page": 4}, large_print=True)


def test_the_front_pages_say_whose_book_it_is(pages):
    emoji = {"game": "nonogram", "variant": "emoji", "level": "easy", "count": 1}
    book = pages(emoji, title="<b>Tom & Co", author="A Publisher", year=2027, isbn=9780000000002)
    assert book[0].text == "<b>Tom & Co A Publisher"
    for words in ("Copyright © 2027 A Publisher.", "ISBN 9780000000002", "Noto Emoji"):
        assert words in book[1].text


def test_the_same_book_gives_the_same_file(tmp_path):
    files = []
    for seed in ("A7K3Q", "A7K3Q", "B"):
        build({"title": "Same", "seed": seed, "sections": [SMALL]}, tmp_path / "book.pdf")
        files.append((tmp_path / "book.pdf").read_bytes())
    assert files[0] == files[1] != files[2]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Only 1 fits in r7c3.", "Only 1 fits in row 7, column 3."),
        ("So. r1c2 is full.", "So. The cell at row 1, column 2 is full."),
        ("Fill r4c11-r8c11.", "Fill the cells from row 4, column 11 to row 8, column 11."),
    ],
)
def test_cells_are_spelt_out(text, plain):
    assert wording.plain(text).replace("\u00a0", " ") == plain

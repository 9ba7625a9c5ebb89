"""The book's file, and where its puzzles come from."""

from pathlib import Path

import pytest

import seedcore
from seedpuzzles import bank
from seedpuzzles.book import BookError, bookfile, build, parts
from seedpuzzles.book.sources import Shelf
from seedpuzzles.cli import main

SUDOKU = seedcore.game("sudoku")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def chosen(*sections):
    book = bookfile.read({"title": "Test", "sections": [{"game": "sudoku"} | s for s in sections]})
    shelf = Shelf(book.seed)
    return [(section, shelf.take(section)) for section in book.sections]


def puzzles(*sections):
    return [[item.puzzle for item in items] for _, items in chosen(*sections)]


def test_seeds_give_the_latest_edition_by_rising_effort_and_none_twice():
    section = {"variant": "4x4", "level": "easy", "count": 40}
    first, second = puzzles(section, section)
    assert len({puzzle.canonical_key() for puzzle in first + second}) == 80
    assert {puzzle.edition for puzzle in first} == {SUDOKU.editions[-1]}
    efforts = list(map(SUDOKU.effort, first))
    assert efforts == sorted(efforts)
    assert efforts[0] < efforts[-1]
    assert puzzles(section | {"edition": 1, "count": 1})[0][0].edition == 1


def test_sections_of_one_name_are_told_apart():
    small, usual = {"variant": "6x6", "level": "easy", "count": 1}, {"level": "easy", "count": 1}
    assert parts.headings(chosen(small, usual, usual, usual | {"title": "Warm-up"})) == [
        "Sudoku, easy, 6 \u00d7 6",
        "Sudoku, easy, 9 \u00d7 9, part 1",
        "Sudoku, easy, 9 \u00d7 9, part 2",
        "Warm-up",
    ]


def test_a_file_gives_its_own_puzzles_with_their_levels(pages):
    own = [SUDOKU.generate(1, level=level, edition=2) for level in ("expert", "easy")]
    Path("mine.txt").write_text("".join(f"{puzzle.to_line()}\r\n" for puzzle in own), "utf-16")
    assert puzzles({"file": "mine.txt"}) == [own[::-1]]
    assert puzzles({"file": "mine.txt", "order": "given"}) == [own]
    assert puzzles({"file": "*.txt", "level": "easy"}, {"file": "*.txt"}) == [own[1:], own[:1]]
    text = " ".join(page.text for page in pages({"game": "sudoku", "file": "mine.txt"}))
    assert "1. Sudoku, easy" in text
    assert "2. Sudoku, expert" in text


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ("." * 81, r"mine.txt, puzzle 2 on line 2: .*several solutions"),
        ("11" + "." * 79, r"mine.txt: line 2: the givens clash"),
        (SUDOKU.generate(1).to_line()[::-1], "on line 2 is the same puzzle as .* on line 1"),
    ],
)
def test_a_faulty_puzzle_is_named(second, cause):
    Path("mine.txt").write_text(f"{SUDOKU.generate(1).to_line()}\n{second}\n")
    with pytest.raises(BookError, match=cause):
        build({"title": "Test", "sections": [{"game": "sudoku", "file": "mine.txt"}]}, "book.pdf")


def test_a_bank_gives_its_pool_first():
    days = {"first": "2027-01-01", "last": "2027-01-02"}
    bank.build({"days": days, "puzzles": [{"game": "sudoku", "levels": "easy", "pool": 2}]}, "a.db")
    pool, dailies = puzzles({"bank": "a.db", "count": 2}, {"bank": "a.db"})
    assert [puzzle.day is None for puzzle in pool + dailies] == [True, True, False, False]
    with pytest.raises(BookError, match="needs 5 puzzles, and its bank has 4"):
        puzzles({"bank": "a.db", "count": 5})


@pytest.mark.parametrize(
    ("keys", "section", "cause"),
    [
        ({"trim": "7x7"}, {}, "trim is one of 5.5x8.5, a5"),
        ({"large print": True}, {}, "did you mean 'large_print'"),
        ({"format": 2}, {}, "format 2 is newer"),
        ({"title": "\u05e9\u05dc\u05d5\u05dd"}, {}, "right to left|font has no"),
        ({}, {"trim": "a4"}, "number 1: unknown key 'trim'; it belongs at the top"),
        ({}, {"level": "cruel"}, "number 1: .*no level 'cruel'"),
        ({}, {"count": 0}, "count"),
        ({}, {"per_page": 3}, "per_page is one of 1, 2, 4, 6"),
        ({}, {"file": "missing.txt"}, "there is no file missing.txt"),
        ({}, {"words": "list.txt"}, "from 'words' take no 'count'"),
        ({}, {"game": "minesweeper"}, "minesweeper cannot be printed"),
        ({}, {"game": "killer", "per_page": 6}, "cannot be read below 5 pt.*per_page 1"),
    ],
)
def test_a_faulty_book_is_refused_with_the_cause(keys, section, cause):
    book = {"title": "Test", "sections": [{"game": "sudoku", "count": 1} | section]} | keys
    with pytest.raises(BookError, match=cause):
        build(book, "book.pdf")


def test_the_command_finds_lists_beside_the_book_and_overwrites_none(capsys):
    Path("mine/lists").mkdir(parents=True)
    Path("mine/lists/birds.txt").write_text("Garden birds\n\n1. robin\n2. wren\n3. magpie\n")
    toml = "title = 'Caf\u00e9'\n[[sections]]\ngame = 'wordsearch'\nwords = ['lists\\birds.txt']\n"
    Path("mine/words.toml").write_text(toml, "utf-8-sig")
    assert main(["book", "mine/words.toml"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("words.pdf: 1 puzzle on ")
    assert "birds.txt: passed over as a heading" in err
    assert Path("words.pdf").read_bytes().startswith(b"%PDF")
    assert main(["book", "mine/words.toml", "-o", "mine/lists/birds.txt"]) == 2
    assert "would be lost" in capsys.readouterr().err

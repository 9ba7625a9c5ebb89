import contextlib
import io
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, word_lists

WORDS = ["otter", "pine marten", "badger"]


def each(form, gap="\n"):
    return gap.join(form.format(n=n, a="abc"[n - 1], w=word) for n, word in enumerate(WORDS, 1))


PLAIN = each("{w}")
MARKERS = [
    *("{n}. {w}", "{n}) {w}", "({n}) {w}", "{n}.{w}", "{n}.\t{w}", "{n} {w}", "{n}: {w}", "1. {w}"),
    *("{n} - {w}", "{n}-{w}", "#{n} {w}", "[{n}] {w}", "0{n}. {w}", "{n},{w}", "1{n};{w};;"),
    *("{n}.\n{w}", "{n}.   {w}", "{a}. {w}", "{a}) {w}", "- {w}", "-{w}", "* {w}", "\u2022{w}"),
    *("\uf0b7\t{w}", "o\t{w}", "- [ ] {w}", "\u2610 {w}", "{n}. **{w}**", "{w} ______", '"{w}",'),
    *("'{w}'", "| {w} |", "{w},{n}7", "{w}  # a note", '"{n}. {w}",,', "\u2013 {w}"),
]


@pytest.mark.parametrize("form", MARKERS)
@pytest.mark.parametrize("above", ["", "# Woodland\n\n", "Woodland animals:\n", "Word Bank\n"])
def test_markers_and_marked_headings_are_passed_over(form, above):
    assert word_lists.read(f"{above}{each(form)}\n") == (WORDS, [])


@pytest.mark.parametrize(
    "text",
    [
        each("{n}. {w}", " "),
        each("{n}. {w}", ", "),
        each("\u2022 {w}", " "),
        f"Words: {each('{w}', ', ')}",
        f"Week 3: {each('{w}', ', ')}",
        each("{n}.{w}", " "),
        f"Name: ________\nDate: ____\n[Woodland]\n{PLAIN}",
        f"3\n{PLAIN}",
        f"--- Woodland ---\n{PLAIN}",
        each("{n}\n{w}"),
        each("1.{n} {w}"),
        each("Q{n}. {w}"),
        each("Word {n}: {w}"),
        each("* *{w}*"),
        "\u2460 otter\n\u2461 pine marten\n\u2462 badger",
        'Name,Clue\notter,"swims\nand dives"\npine marten,climbs\nbadger,digs',
        '[{"word": "otter", "clue": "swims"}, {"word": "pine marten"}, {"word": "badger"}]',
        f"{PLAIN}\n\n3 words",
        "otter     pine marten\nbadger",
        'No.,Word,Clue\n1,otter,"swims, dives"\n2,pine marten,climbs\n3,badger,digs',
        "| Word | Meaning |\n|---|---|\n" + each("| {w} | a beast |"),
        '["otter", "pine marten", "badger"]',
        '{"title": "Woodland", "words": ["otter", "pine marten", "badger"]}',
        "words = [\n  'otter',\n  'pine marten', 'badger',\n]",
    ],
)
def test_other_shapes_of_a_list(text):
    assert word_lists.read(text) == (WORDS, [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"Woodland\n\n{PLAIN}", "'Woodland'"),
        (f"Woodland\n========\n{PLAIN}", "'Woodland'"),
        (f"Mrs Lee\nWoodland\n{each('{n}. {w}')}", "'Mrs Lee', 'Woodland'"),
        ("River\n- otter\nWood\n- pine marten\n- badger", "'River', 'Wood'"),
        (f"Spelling List 4 - March\n{PLAIN}", "'Spelling List 4 - March'"),
        ("Week 1\notter\nWeek 2\npine marten\nbadger", "'Week 1', 'Week 2'"),
        (f"word\n{PLAIN}", "'word'"),
        ("River: otter, pine marten, badger", "'River'"),
        ("otter: sleek, wet\npine marten: a climber\nbadger: a digger", "its meaning"),
        (f"**Woodland**\n{PLAIN}", "'Woodland'"),
        (f"Woodland\n{each('{w}', ', ')}", "'Woodland'"),
        (each("{n}. {w} - lives in woods, or by rivers"), "its meaning"),
        (each("{w}: a shy beast"), "its meaning"),
        (each('{w},"a shy, wild beast"'), "its meaning"),
    ],
)
def test_what_could_have_been_a_word_is_passed_over_with_a_note(text, named):
    words, (note,) = word_lists.read(text)
    assert (words, named in note) == (WORDS, True)


@pytest.mark.parametrize(
    "words",
    [
        ["1. FC K\xf6ln", "Schalke 04", "Bayern"],
        ["7 up", "8 ball", "3-D"],
        ["101 Dalmatians", "12 Monkeys", "1917"],
        ["1914", "1915", "1916", "war"],
        ["10", "11", "12", "13"],
        ["1.5 litres", "2.5 litres"],
        ["1 penny", "2 pence", "5 pence", "10 pence"],
        ["E. coli", "T. rex", "A. Lincoln"],
        ["A. Lincoln", "B. Franklin"],
        ["Apollo 13", "sentence", "word", "words"],
        ["last words", "key words"],
        ["Spelling", "Reading", "Term"],
        ["-ing", "walk", "talk"],
        ["Monday", "apple", "'tis", "o'clock"],
    ],
)
def test_words_that_look_like_markers_stay(words):
    assert word_lists.read("\n".join(words)) == word_lists.read(", ".join(words)) == (words, [])
    assert word_lists.unmarked(words) == words


def test_an_entry_that_lost_its_marker_stays():
    for text in ("1. otter\npine marten\n3. badger", "1. otter\n2. pine marten\n3 badger"):
        assert word_lists.read(text) == (WORDS, [])
    assert word_lists.read("otter\n\npine marten\nbadger") == (WORDS, [])


def test_a_count_is_no_marker_and_a_marker_no_count():
    assert word_lists.read("1\notter\n2\nbadger").words == ["otter", "badger"]
    assert word_lists.read("1. ice cream").words == ["ice cream"]
    assert word_lists.read("Fruit: fig, pear\nVeg: leek").words == ["fig", "pear", "leek"]


def test_spaces_part_a_lone_line_but_not_round_an_ampersand():
    assert word_lists.read("# Tea\njam salt & pepper\n").words == ["jam", "salt & pepper"]


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.from_regex(r"[k-n]{2,6}( [k-n]{2,4})?", fullmatch=True), min_size=2, max_size=30),
    st.sampled_from([form for form in MARKERS if "{a}" not in form]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_any_list_reads_the_same_with_markers(words, form, gap):
    text = gap.join(
        form.format(n=n % 10 if "1{n}" in form else n, w=w) for n, w in enumerate(words, 1)
    )
    assert word_lists.read(word_lists.text_of(text)) == (words, [])


def test_a_path_or_a_file_is_read_and_a_bare_name_is_refused(tmp_path):
    (path := tmp_path / "words.txt").write_text(PLAIN, "utf-16")
    assert word_lists.text_of(path) == word_lists.text_of(io.StringIO(PLAIN)) == PLAIN
    with pytest.raises(InvalidPuzzle, match="is a file's name"):
        word_lists.text_of("words.txt")


@pytest.mark.parametrize("unit", [" ", "a ", "1. ", "- ", "a\n", "a:", "_", " #", "[", "'"])
def test_long_text_ends_quickly(unit):
    start = time.process_time()
    with contextlib.suppress(InvalidPuzzle):
        word_lists.read(f"a{unit * 200_000}b\nc")
    assert time.process_time() - start < 2

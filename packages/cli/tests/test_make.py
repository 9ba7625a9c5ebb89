import json

import pytest

import seedcore
from seedpuzzles import typeslide
from seedpuzzles.cli import main

COMMAND = "make typeslide SEND MORE CAKE SOON --level hard"


@pytest.fixture
def run(capsys):
    return lambda words: (main(words.split()), *capsys.readouterr())


def test_make_prints_the_grid_par_and_link(run):
    status, out, err = run(COMMAND)
    puzzle = typeslide.parse(out)
    assert (status, err, puzzle.words) == (0, "", ("SEND", "MORE", "CAKE", "SOON"))
    assert out == f"{puzzle}\n# par 5, hard\n# link: {puzzle.to_link()}\n"


def test_a_seed_a_base_and_the_other_formats(run):
    puzzle = typeslide.make("SEND MORE CAKE SOON", level="hard", seed="A7K3Q")
    link = puzzle.to_link("https://example.org/")
    command = f"{COMMAND} --code a7k3q --base https://example.org/ --format"
    assert run(f"{command} line")[1] == f"{link}\n"
    assert run(f"{command} svg")[1] == f"{puzzle.to_svg()}\n"
    facts = {"level": "hard", "par": 5, "link": link}
    assert json.loads(run(f"{command} json")[1]) == puzzle.to_dict() | facts
    assert run(f"solve typeslide {link}")[1].endswith("# par 5: SEND MORE CAKE SOON\n")


def test_a_level_that_is_out_of_reach_is_reported(run):
    status, out, err = run("make typeslide TEA EAT ATE --level hard --seed 1")
    assert (status, "# par 3, medium" in out, "no hard puzzle" in err) == (0, True, True)


def test_a_game_without_par_or_links(run):
    puzzle = seedcore.game("wordsearch").make(
        ["cat", "dog"], seed=1, size=(6, 5), title="Pets", blocked=["ta"]
    )
    command = "make wordsearch cat dog --seed 1 --size 6x5 --title Pets --blocked ta"
    assert run(command) == (0, f"{puzzle}\n# medium\n", "")
    assert run(f"{command} --format line")[1] == f"{puzzle.to_line()}\n"
    assert run(f"{command} --format svg")[1] == f"{puzzle.to_svg()}\n"
    assert json.loads(run(f"{command} --format json")[1]) == puzzle.to_dict() | {"level": "medium"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ice cream", "pie"], ("ICE CREAM", "PIE")),
        (["ice cream, pie"], ("ICE CREAM", "PIE")),
        (["jam,", "pie"], ("JAM", "PIE")),
        (["jam pie"], ("JAM", "PIE")),
    ],
)
def test_words_as_people_type_them(capsys, arguments, words):
    assert main(["make", "wordsearch", *arguments]) == 0
    assert seedcore.game("wordsearch").parse(capsys.readouterr().out).words == words


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("make typeslide QAT CAT DOG", "QAT is too rare"),
        ("make typeslide CAT DOG PIG --level evil", "no level 'evil'"),
        ("make typeslide", "WORD"),
        ("make typeslide CAT DOG PIG --size 9", "typeslide takes no --size"),
        ("make wordsearch CAT DOG --base https://example.org/", "takes no --base"),
        ("make wordsearch CAT ELEPHANT --size 5", "ELEPHANT has 8 letters"),
        ("make sudoku CAT DOG PIG", "cannot make a puzzle from words"),
    ],
)
def test_a_refusal_is_one_line(run, words, message):
    status, out, err = run(words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lists = {"words.txt": "# Pets\n1. cat\n2. dog\n", "more": "- owl\n- hen\n", "bad.csv": "ta,to"}
    for name, text in lists.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "rows.md").write_text("Pets:\n1. cat\n2. dog\n3. owl\n", "utf-16")
    return tmp_path


@pytest.mark.parametrize(
    ("given", "same"),
    [
        ("wordsearch words.txt", "wordsearch cat dog"),
        ("wordsearch more", "wordsearch owl hen"),
        ("wordsearch words.txt ./more fox", "wordsearch cat dog owl hen fox"),
        ("wordsearch words.txt more", "wordsearch cat dog owl hen"),
        ("wordsearch more less node.js", "wordsearch more,less,node.js"),
        ("wordsearch 1. cat 2. dog", "wordsearch cat dog"),
        ("wordsearch at tot --blocked bad.csv", "wordsearch at tot --blocked ta,to"),
        ("typeslide rows.md", "typeslide cat dog owl"),
    ],
)
def test_files_of_words(run, folder, given, same):
    assert run(f"make {given} --seed 1") == (0, run(f"make {same} --seed 1")[1], "")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("wordsearch birds.txt", "birds.txt: No such file"),
        ("wordsearch cat birds.csv", "birds.csv: No such file"),
        ("wordsearch lists/birds", "lists/birds: No such file"),
        ("wordsearch birds.wrd", "there is no file birds.wrd"),
        ("wordsearch words", "did you mean words.txt?"),
        ("wordsearch wrods", "did you mean words.txt?"),
        ("wordsearch fox words.tx", "did you mean words.txt?"),
        ("wordsearch cat dog --blocked worse.txt", "worse.txt: No such file"),
        ("wordsearch words.txt -o words.txt", "would be lost"),
        ("wordsearch - -", "only once"),
        ("typeslide birds.txt", "birds.txt: No such file"),
        ("typeslide cat dog owl --drop-clashes", "takes no --drop-clashes"),
    ],
)
def test_a_mistyped_file_is_never_a_word(run, folder, words, message):
    status, out, err = run(f"make {words}")
    assert (status, out, message in err) == (2, "", True)


def test_a_lone_word_says_that_it_is_no_file(run, folder):
    status, out, err = run("make wordsearch elephant")
    assert (status, "Words: ELEPHANT" in out, "no file elephant" in err) == (0, True, True)


def test_clashes_can_be_dropped(run):
    command = "make wordsearch snow snowman snowball sled sled --seed 1"
    assert "use --drop-clashes" in run(command)[2]
    status, out, err = run(f"{command} --drop-clashes")
    assert (status, out) == run("make wordsearch snowman snowball sled --seed 1")[:2]
    assert err.startswith("seedpuzzles: left out 2 of 5 words: SNOW cannot")

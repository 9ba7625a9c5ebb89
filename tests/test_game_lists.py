"""Only a game's own folder and generated files know it, so a new game changes no other source."""

import subprocess

import pytest

import seedcore
from tests.game_lists import Finder, hand_written, language_of
from tooling import generate
from tooling.folders import ROOT, games
from tooling.generate import END, MARK


@pytest.fixture(scope="module")
def finder():
    return Finder(
        {
            spelling.lower(): name
            for name, folder in games().items()
            for spelling in (name, folder.source.name, seedcore.game(name).facts.title)
        }
    )


@pytest.fixture(scope="module")
def sources():
    """The text of each source file outside the games' folders, committed or not."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0")
    own = {game.package for game in games().values()}
    paths = [ROOT / name for name in listed if own.isdisjoint((ROOT / name).parents)]
    texts = {path: path.read_text("utf-8", "replace") for path in paths if path.is_file()}
    return {path: text for path, text in texts.items() if language_of(path, text)}


def test_no_hand_written_source_lists_games(finder, sources):
    assert {ROOT / "Cargo.toml", ROOT / ".ci/run", ROOT / "web/src/index.ts"} <= set(sources)
    found = [f for at, text in sources.items() for f in finder.faults(at.relative_to(ROOT), text)]
    assert not found, "\n".join(["move these into the games' folders, or generate them:", *found])


def test_what_is_marked_as_generated_is_generated(sources):
    marked = {path for path, text in sources.items() if hand_written(text) != text}
    for writer in generate.writers():
        marked -= set(generate.wanted(writer)) if marked else set()
    assert marked == set()


def planted(text):
    """Spells out <a> and <b> as two games, and <all>, <keys> and <rows> as every game."""
    words = {
        "<a>": "sudoku",
        "<b>": "kakuro",
        "<games>": "games()",
        "<all>": ", ".join(f'"{name}"' for name in games()),
        "<keys>": ", ".join(f'"{name}": "(("' for name in games()),
        "<rows>": ", ".join(f'["{name}", {{"size": 4}}]' for name in games()),
    }
    for word, meaning in words.items():
        text = text.replace(word, meaning)
    return text


@pytest.mark.parametrize(
    ("path", "text", "fault"),
    [
        ("tool.py", 'NAMES = ["<a>", "<b>"]', "names kakuro, sudoku"),
        ("tool.py", 'NAMES = "<a> <b>".split()', "names"),
        ("tool.py", 'TITLES = ("Star Battle", "2048")', "names 2048, starbattle"),
        ("tool.py", "from seedpuzzles import <a>, twenty48", "names"),
        ("tool.py", "def _<a>_model(): ...\ndef _<b>_model(): ...", "names"),
        ("tool.py", '\nif game.name == "<a>": pass', ":2: branches"),
        ("tool.py", 'wide = name in ("<a>",)', "branches"),
        ("tool.py", 'wide = id.startswith("<a>.")', "branches"),
        ("tool.py", "wide = isinstance(puzzle, <a>.Puzzle)", "branches"),
        ("tool.py", 'match name:\n    case "<a>": pass', "branches"),
        ("tool.py", 'SIZES = {"<a>": 9}', "as a key"),
        ("tool.py", '"""The games are <all>."""', "in words"),
        ("tool.py", f'NOTE = "{MARK}"\nSIZES = {{"<a>": 9}}', "as a key"),
        ("tool.py", f'\n\n\n# {MARK}\nSIZES = {{"<a>": 9}}', "as a key"),
        ("lib.rs", 'match name { "<a>" => 9, _ => 0 }', "branches"),
        ("lib.rs", '#[cfg(feature = "<a>")]\nmod game;', "branches"),
        ("lib.rs", "mod <a>;\nmod <b>;", "names"),
        ("core.ts", "const sizes = { <a>: 9 };", "as a key"),
        ("core.ts", "class SudokuBoard {}\nclass StarBattleBoard {}", "names"),
        ("core.ts", 'type Name = "<a>" | "<b>";', "names"),
        ("page.js", "if (name !== '<a>') go();", "branches"),
        ("page.js", "if (['<a>'].includes(name)) go();", "branches"),
        ("Cargo.toml", 'members = ["packages/<a>/rust", "packages/<b>/rust"]', "names"),
        ("Cargo.toml", "[features]\n<a> = []", "as a key"),
        ("Cargo.toml", f"# {MARK}\n<b> = []\n# {END}\n<a> = []", ":4: branches"),
        ("package.json", '{"exports": {"./<a>": "a.js", "./<b>": "b.js"}}', "names"),
        ("run", "#!/bin/sh\nfor game in <a> <b>; do echo $game; done", "names"),
        ("run.sh", 'case "$1" in\n  <a>) exit ;;\nesac', "branches"),
        ("site.css", ".<a> td { color: red }", "branches"),
        ("site.css", '[data-game="2048"] { color: red }', "branches"),
        ("index.html", '<p id="<a>"></p><p id="<b>"></p>', "names"),
        ("wheels.yml", "matrix:\n  game: [<a>, <b>]", "names"),
        ("tests/test_all.py", "NAMES = [<all>]", "a table"),
        ("tests/test_all.py", "CASES = {<keys>}", "a table"),
        ("tests/test_all.py", "assert len(seedcore.<games>) == 16", "pins"),
        ("tests/test_all.py", 'assert seedcore.<games> == ["<a>"]', "pins"),
        ("web/test/all.test.ts", "test('all', () => { const rows = [<rows>]; });", "a table"),
        ("web/test/all.test.ts", "expect(<games>).toHaveLength(16);", "pins"),
    ],
)
def test_a_planted_list_is_found(finder, path, text, fault):
    assert fault in "\n".join(finder.faults(path, planted(text)))


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("tool.py", 'def run(game="<a>"):\n    """Such as <a> or <b>."""'),
        ("tool.py", 'HELP = "the id of a game, such as <a> or <b>"  # name == "<a>"'),
        ("tool.py", 'DEFAULT, BUFFER = "<a>", 2048'),
        ("lib.rs", "/// As in <a> and <b>.\nfn fill() {}"),
        ("registry.ts", f"// {MARK}\nexport const names = [<all>];"),
        ("Cargo.toml", f"[features]\n\n\n# {MARK}\n<a> = []\n<b> = []\n# {END}\n"),
        ("tests/test_two.py", 'SIZES = {"<a>": 9, "<b>": 10}'),
        ("docs/games.md", "<all>"),
    ],
)
def test_examples_a_default_and_generated_lists_pass(finder, path, text):
    assert finder.faults(path, planted(text)) == []

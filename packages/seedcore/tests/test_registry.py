"""Entry points as a game's author may write them, rightly or wrongly."""

import subprocess
import sys

import pytest

import seedcore
from seedcore import registry

MODULE = """
class Chess:
    name = "chess"
    generate = print

game = Chess()
odd = Chess()
odd.name = "my_chess"
"""


@pytest.fixture
def register(tmp_path, monkeypatch):
    def forget():
        registry._entry_points.cache_clear()
        registry._load.cache_clear()

    def register(*entries):
        (tmp_path / "my_chess.py").write_text(MODULE)
        for number, entry in enumerate(entries):
            info = tmp_path / f"package{number}-1.dist-info"
            info.mkdir()
            (info / "METADATA").write_text(f"Name: package{number}\nVersion: 1\n")
            (info / "entry_points.txt").write_text(f"[seedcore.games]\n{entry}\n")
        monkeypatch.syspath_prepend(tmp_path)
        forget()

    yield register
    sys.modules.pop("my_chess", None)
    forget()


def test_an_entry_may_name_an_instance(register):
    register("chess = my_chess:game")
    assert "chess" in seedcore.games()
    assert seedcore.game("Chess") is sys.modules["my_chess"].game


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (["chess = my_chess:Chess"], "must name an instance of seedcore.Game, not <class"),
        (["chess = my_chess"], "must name an instance of seedcore.Game, not <module"),
        (["chess = my_chess:gmae"], "cannot be loaded: .* no attribute 'gmae'"),
        (["chess = no_chess:game"], "cannot be loaded: No module named 'no_chess'"),
        (["go = my_chess:game"], "named 'chess': the two names must be the same"),
        (["my_chess = my_chess:odd"], "lower-case letters, digits and hyphens"),
        (["chess = my_chess:game", "chess = other:game"], "several .* my_chess:game, other:game"),
    ],
)
def test_a_wrong_entry_is_named(register, entries, message):
    register(*entries)
    with pytest.raises(seedcore.Unsupported, match=message):
        seedcore.game(entries[0].split()[0])


@pytest.mark.parametrize("module", ["pytest", "hypothesis"])
def test_the_suite_names_the_extra_that_it_lacks(module):
    program = f"import sys; sys.modules[{module!r}] = None; import seedcore.testing"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (
        f"{module} is not installed: it comes with the 'testing' extra of seedcore" in done.stderr
    )

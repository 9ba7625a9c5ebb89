"""An id keeps its puzzle. A change to a few ids in a hundred can miss every golden puzzle."""

import pytest

import seedcore
from tooling.folders import games
from tooling.generate import digests, golden
from tooling.samples import file_of


@pytest.mark.parametrize("name", games())
def test_each_edition_makes_the_puzzles_that_it_was_pinned_to(name):
    today = {edition: digests.digest(name, edition) for edition in seedcore.game(name).editions}
    assert today == digests.pinned(name), "only a new edition gains a line, from tooling.generate"


def test_a_missing_digest_is_added_and_a_wrong_one_is_left(tmp_path, monkeypatch):
    released, file = digests.pinned("takuzu")[1], tmp_path / "digests.txt"
    monkeypatch.setattr(digests, "file_of", lambda *_: file)
    assert f"\n1 {released}\n" in digests.text("takuzu")
    file.write_text("# A note\n1 0123456789abcdef\n")
    assert digests.text("takuzu").startswith(file.read_text())
    assert released not in digests.text("takuzu")


def test_missing_golden_rows_are_added_after_those_that_are_there(tmp_path):
    first, second, *rest = file_of("takuzu", "golden.jsonl").read_text("utf-8").splitlines(True)
    changed, file = second.replace('"hint":', '"kept": true, "hint":'), tmp_path / "golden.jsonl"
    assert golden.text("takuzu", file) == "".join([first, second, *rest])
    file.write_text(changed, "utf-8")
    assert golden.text("takuzu", file) == "".join([changed, first, *rest])

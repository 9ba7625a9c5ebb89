"""What `python -m tooling.generate` writes is up to date."""

import pytest

from tooling import generate
from tooling.folders import ROOT
from tooling.generate import END, MARK


def test_the_generated_files_are_fresh():
    files = {}
    for writer in generate.writers():
        files |= generate.wanted(writer)
    stale = [path.relative_to(ROOT).as_posix() for path, _ in generate.stale(files)]
    assert stale == [], "run python -m tooling.generate"


def test_a_missing_file_and_a_changed_one_are_stale(tmp_path):
    files = {tmp_path / name: "right\n" for name in ("fresh", "changed", "missing")}
    (tmp_path / "fresh").write_text("right\n")
    (tmp_path / "changed").write_text("wrong\n")
    assert [path.name for path, _ in generate.stale(files)] == ["changed", "missing"]


@pytest.mark.parametrize("old", ["", "one\ntwo\n"])
def test_a_part_is_replaced_and_the_rest_is_kept(old):
    page = f"Before\n<!-- {MARK} -->\n{{}}<!-- {END} -->\nAfter\n"
    assert generate.with_part(page.format(old), "new\n") == page.format("new\n")
    with pytest.raises(ValueError, match=END):
        generate.with_part(page.replace(END, ""), "new\n")

"""What `python -m tooling.generate` writes is up to date."""

import pytest

from tooling import generate
from tooling.folders import ROOT


@pytest.mark.parametrize("writer", generate.writers())
def test_the_generated_files_are_fresh(writer):
    stale = [path.relative_to(ROOT).as_posix() for path, _ in generate.stale(writer)]
    assert stale == [], f"run python -m tooling.generate {writer}"

"""The conformance suite that every game runs, and helpers for a game's own tests.

It needs the ``testing`` extra.
"""

import os
from pathlib import Path

from seedcore.extras import need

need("pytest", "testing", "seedcore")
need("hypothesis", "testing", "seedcore")

import pytest  # noqa: E402

pytest.register_assert_rewrite(
    *(
        f"{__name__}.{part}"
        for part in ("conformance", "suite", "teaching_checks", "reading_checks", "saved_files")
    )
)

from seedcore.testing.conformance import Conformance  # noqa: E402
from seedcore.testing.saved_files import SavedFiles  # noqa: E402
from seedcore.testing.strategies import codes, damaged, damaged_data  # noqa: E402

__all__ = ["Conformance", "SavedFiles", "codes", "corpus", "damaged", "damaged_data"]


def corpus(name: str) -> Path:
    """A file under ``SEEDPUZZLES_CORPUS``. Skips the calling test if that is unset."""
    root = os.environ.get("SEEDPUZZLES_CORPUS")
    if not root:
        pytest.skip("SEEDPUZZLES_CORPUS is not set")
    return Path(root, name)

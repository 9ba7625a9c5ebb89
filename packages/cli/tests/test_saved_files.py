import json

import pytest

from seedcore.testing import SavedFiles
from seedpuzzles.cli import main

# In the first view, the 1s put a mine at r2c3, and the other is anywhere in the last column.
ODDS = {
    "mine-view-H": [[0, 0, 0, 1 / 3], [0, 0, 1, 1 / 3], [0, 0, 0, 1 / 3]],
    "mine-view-H-flag": [[0, 0, 1], [0, 0, 0], [0, 0, 0]],
}


class TestSavedFiles(SavedFiles):
    def gives_odds(self, row, path):
        out = path.with_name("odds.json")
        assert main(["odds", "minesweeper", str(path), "--format", "json", "-o", str(out)]) == 0
        chances = json.loads(out.read_text())["probabilities"]
        assert chances == [pytest.approx(line) for line in ODDS[row["name"]]]

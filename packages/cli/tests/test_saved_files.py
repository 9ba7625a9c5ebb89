import contextlib
import io
import json
import re
from unittest import mock

import pytest

from seedcore.testing import SavedFiles
from seedpuzzles import wordsearch
from seedpuzzles.cli import main

# In the first view, the 1s put a mine at r2c3, and the other is anywhere in the last column.
ODDS = {
    "mine-view-H": [[0, 0, 0, 1 / 3], [0, 0, 1, 1 / 3], [0, 0, 0, 1 / 3]],
    "mine-view-H-flag": [[0, 0, 1], [0, 0, 0], [0, 0, 0]],
}


def hidden(argument):
    out = io.TextIOWrapper(io.BytesIO())
    with contextlib.redirect_stdout(out):
        assert main(["make", "wordsearch", argument]) == 0
    return list(wordsearch.parse(out.buffer.getvalue()).words)


class TestSavedFiles(SavedFiles):
    def gives_odds(self, row, path):
        out = path.with_name("odds.json")
        assert main(["odds", "minesweeper", str(path), "--format", "json", "-o", str(out)]) == 0
        chances = json.loads(out.read_text())["probabilities"]
        assert chances == [pytest.approx(line) for line in ODDS[row["name"]]]

    def make_reads_the_file(self, row, path):
        with contextlib.chdir(path.parent):
            assert hidden(path.name) == re.findall(r"\w+", row["text"].upper())

    def make_reads_the_pipe(self, row, path):
        with path.open(encoding="utf-8") as pipe, mock.patch("sys.stdin", pipe):
            assert hidden("-") == row["text"].upper().split()

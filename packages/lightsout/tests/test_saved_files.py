import pytest

from seedcore import InvalidPuzzle
from seedcore.testing import SavedFiles
from seedpuzzles import lightsout


class TestSavedFiles(SavedFiles):
    def has_five_rows(self, row, path):
        with pytest.raises(InvalidPuzzle, match="3 wide and 5 high"):
            lightsout.parse(path)
        assert lightsout.parse(f"3x5\n{row['text']}").to_line() == "111/000/111/000/111"

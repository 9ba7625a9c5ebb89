import pytest

from seedcore import InvalidPuzzle
from seedcore.testing import SavedFiles
from seedpuzzles import starbattle
from seedpuzzles.starbattle.pieces import in_pieces


class TestSavedFiles(SavedFiles):
    def needs_stars(self, row, path):
        with pytest.raises(InvalidPuzzle, match="--stars 1 or stars=1"):
            starbattle.parse(path)
        (puzzle,) = starbattle.read(path, stars=1)
        assert (puzzle.size, puzzle.stars, starbattle.count(puzzle)) == (8, 1, 1)

    def in_pieces(self, row, path):
        puzzle = starbattle.parse(path)
        assert (len(in_pieces(puzzle.regions)), starbattle.count(puzzle, 1)) == (1, 1)

    def two_stars(self, row, path):
        puzzle = starbattle.parse(path)
        assert (puzzle.size, puzzle.stars, puzzle.regions[0]) == (10, 2, "ABBCCCCCCC")

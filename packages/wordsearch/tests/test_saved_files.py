import pytest

from seedcore import InvalidPuzzle
from seedcore.testing import SavedFiles
from seedcore.word_lists import ListWarning
from seedpuzzles import wordsearch

HIDDEN = {
    "make-numbered": ("OTTER", "BADGER", "FERRET"),
    "make-numbered-tab": ("VIOLIN", "CELLO", "OBOE"),
    "make-dash-bullets": ("OTTER", "BADGER"),
    "make-comment-heading": ("OTTER", "BADGER"),
    "make-ampersand": ("SALT & PEPPER", "FISH & CHIPS"),
    "make-nested": ("FOOTBALL", "NETBALL", "RUNNER", "OUTRUN"),
    "make-repeat": ("OTTER", "BADGER", "STOAT"),
}
NAMED = {"make-nested": "BALL cannot.*; RUN cannot", "make-repeat": "OTTER is.*; BADGER is"}


class TestSavedFiles(SavedFiles):
    def hides(self, row, path):
        puzzle = wordsearch.make(row["text"], seed=1)
        assert puzzle == wordsearch.make(path, seed=1)
        assert (puzzle.words, "".join(puzzle.rows).isalpha()) == (HIDDEN[row["name"]], True)
        assert wordsearch.verify(puzzle)

    def clashes(self, row, path):
        with pytest.raises(InvalidPuzzle, match=NAMED[row["name"]]):
            wordsearch.make(row["text"])
        with pytest.warns(ListWarning, match=NAMED[row["name"]]):
            assert wordsearch.make(path, drop_clashes=True).words == HIDDEN[row["name"]]

import pytest

from seedcore.testing import recorded
from seedpuzzles import variantsudoku as vs
from seedpuzzles.variantsudoku import checker


@pytest.mark.parametrize("file", ["published", "set-by-people"])
def test_counts_agree_and_the_notation_is_the_same_puzzle(file):
    for row in recorded.rows(f"variantsudoku/{file}.jsonl"):
        puzzle = vs.from_dict(row)
        assert vs.count(puzzle) == row["solutions"], row["id"]
        if file == "published":  # The checker needs seconds for some of the others.
            assert checker.count(puzzle._parts, 2, 10**6)[0] == row["solutions"], row["id"]
        assert vs.parse(puzzle.to_text()) == vs.parse(puzzle.to_line()) == puzzle
        if "text" in row:
            assert vs.parse(row["text"]).canonical_key() == puzzle.canonical_key(), row["id"]

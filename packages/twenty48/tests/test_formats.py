import io

import numpy as np
import pytest

from seedcore import IllegalMove, InvalidPuzzle
from seedpuzzles import twenty48

TILES = [[128, 4, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [0, 0, 0, 2]]
LINE = "128 4 0 0/0 0 0 0/0 2 0 0/0 0 0 2"
GRID = LINE.replace("/", "\n")


@pytest.mark.parametrize(
    "source",
    [
        LINE,
        LINE.replace("/", " "),
        LINE.replace(" ", ","),
        f"2048\nMy game of 25 December\n\n{GRID}  # ouch",
        GRID.replace("\n", "\n\n").replace("0", "-"),
        GRID.replace(" ", ";").replace("\n", ";\n"),
        "+---+\n|128|4|.|.|\n|.|.|.|.|\n+---+\n|.|2|.|.|\n|.|.|.|2|\n+---+",
        f"Goal: 2048\nscore=900\n{GRID}",
        str(TILES),
        [[tile or None for tile in row] for row in TILES],
        np.array(TILES, float),
        np.array(TILES).ravel(),
    ],
)
def test_forms(source):
    assert twenty48.parse(source) == twenty48.Puzzle(TILES)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (LINE.replace("128", "96"), "r1c1 is 96, but a tile is a power of two"),
        (GRID.replace("128", "many"), "r1c1 must be a whole number"),
        (GRID.replace("128", "-2"), "r1c1 must be a whole number"),
        (GRID.replace("128", "n/a"), "r1c1 must be a whole number"),
        (GRID.replace("128 ", ""), "row 1 has 3 cells"),
        (f"{GRID}\n2 2 2 2", "4 rows, not 5"),
        ("2 2 4 0", "4 rows, not 1"),
        (f"{LINE} goal=100", "the goal is a power of two"),
        (f"{LINE} seed=caf\xe9", "a seed is 1 to 200"),
        (f"seed=a\nseed=b\n{GRID}", "given twice"),
        (f"{GRID}\nseed=a", "line 5: no board follows"),
        ([0] * 16, "no tile"),
        ([131072] * 2 + [0] * 14, "no game gets past"),
    ],
)
def test_refusals(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        twenty48.parse(source)


def test_a_bad_board_costs_only_itself_and_keeps_its_settings():
    text = f"seed=a\n2 0 0 0\n0 0 0 0\n\n{GRID}\nseed=b goal=512\n{GRID}\n{LINE} seed=7\noops\n"
    bad, *good, stray = twenty48.read(io.StringIO(text), errors="return")
    assert str(bad).startswith("line 2: a board has 4 rows, not 2. ")
    assert [(one.seed, one.goal) for one in good] == [(None, 2048), ("b", 512), ("7", 2048)]
    assert "line 15: 'oops' is not a puzzle" in str(stray)


def test_moves_are_words_initials_or_arrows():
    spellings = ["right, down; left up", "RDLU", "r d l u", ">v<^", "\u2192\u2193\u2190\u2191"]
    histories = {twenty48.start(LINE, moves).history for moves in spellings}
    assert histories == {("right", "down", "left", "up")}
    for move in ("w", "\ud800", 3):
        with pytest.raises(IllegalMove, match="is not a move"):
            twenty48.start(LINE).play(move)


def test_only_a_board_without_a_seed_is_the_same_when_turned():
    def keys(seed):
        return {twenty48.Puzzle(np.rot90(TILES, n), seed).canonical_key() for n in range(4)}

    assert (len(keys(None)), len(keys("a") | keys("b"))) == (1, 8)


def test_numbers_with_exponents_are_read_as_numpy_saves_them():
    tiles = [2, 0, 0, 1024] * 4
    text = "\n".join(" ".join(f"{tile:.18e}" for tile in tiles[:4]) for _ in range(4))
    assert twenty48.parse(text) == twenty48.parse(tiles)

"""An id keeps its puzzle. A change to a few ids in a hundred can miss every golden puzzle."""

import hashlib
import json

import pytest

import seedcore

SEEDS = 100
"""For each level of a game's default variant."""

EDITION_1 = {
    "2048": "6189c59dc9a7b585",
    "freecell": "7177fbb4d4cc7178",
    "kakuro": "11db5222f2bb9606",
    "killer": "1e0f96ede6c62dd0",
    "klondike": "6c858e6a1befa6e7",
    "lightsout": "7f1b49892bb2902b",
    "minesweeper": "3e7757c2b3298027",
    "nonogram": "99c23ab9cf68fe3b",
    "skyscrapers": "b5c94b93383b7909",
    "sliding": "a9c167bc5af447d1",
    "starbattle": "0605cd9efc16507c",
    "sudoku": "cd004c4e96d86568",
    "takuzu": "2f3ab685f1ada23f",
    "trigon": "2918a3829bc5c1d0",
    "typeslide": "6336d576ded7a7cb",
    "wordsearch": "1dead3e0a02987a9",
}
"""Released, and so never to be edited."""


def digest(name):
    game, total = seedcore.game(name), hashlib.sha256()
    for level in next(iter(game.variants.values())):
        for seed in range(SEEDS):
            board = game.generate(seed, level=level, edition=1).board()
            total.update(json.dumps(board, sort_keys=True).encode())
    return total.hexdigest()[:16]


@pytest.mark.parametrize("name", seedcore.games())
def test_edition_1_makes_the_released_puzzles(name):
    assert digest(name) == EDITION_1[name]

"""Puzzles with no solution or with several, made by a game's spoilers from a fair one.

The outcome depends on the random stream and on solution counts alone.
"""

import seedcore
from seedcore import InvalidPuzzle, Puzzle, Random
from seedcore.toolkit.spoilers import Spoilers

_TRIES = 300


def spoil(puzzle: Puzzle, spoilers: Spoilers, *, several: bool) -> Puzzle | None:
    """A puzzle near a generated one that has several solutions, or none; None if none is found."""
    game, random = seedcore.game(puzzle.game), Random(f"{puzzle.id} spoiled\n")
    change = spoilers.to_several if several else spoilers.to_none
    for _ in range(_TRIES):
        board = puzzle.board()
        change(board, puzzle, random)
        try:
            changed: Puzzle = game.from_dict({"game": puzzle.game, "board": board})
        except InvalidPuzzle:  # The flaw shows without a search.
            continue
        count = game.count(changed)
        if count == 2 * several:
            return changed
        if count == 1:
            puzzle = changed
    return None

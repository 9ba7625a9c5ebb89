"""2048's games against the checker, its openings, and how often hints win at each level."""

from collections import Counter

from seedcore import Random
from seedpuzzles import twenty48
from seedpuzzles.twenty48 import checker
from tooling.sweeps import histogram, require

GAMES = {"easy": 30, "hard": 20, "expert": 20}
"""The benchmark plays ``medium``."""


def openings() -> None:
    """A 4 one time in ten, and no cell favoured, each within four standard deviations."""
    fours, cells = 0, Counter[int]()
    for puzzle in twenty48.generate_many(20_000, "SWEEP"):
        tiles = [tile for row in puzzle.tiles for tile in row]
        fours += tiles.count(4)
        cells.update(index for index, tile in enumerate(tiles) if tile)
    print(f"of 40000 opening tiles, {fours} are 4s; by cell {histogram(cells)}")
    require(abs(fours - 4000) < 240, "4s are not one spawn in ten")
    require(all(abs(cells[index] - 2500) < 187 for index in range(16)), "a cell is favoured")


def random_games() -> None:
    """Played to their end, and replayed by the checker."""
    random = Random("sweep")
    for puzzle in twenty48.generate_many(200, "WALK"):
        state = twenty48.start(puzzle)
        while legal := state.legal_moves():
            state = state.play(random.choice(legal))
        tiles, score = checker.replay(puzzle.tiles, str(puzzle.seed), state.history)
        agree = (tiles, score) == (state.view()["tiles"], state.score) and checker.is_stuck(tiles)
        require(agree, f"the checker disputes a random game of {puzzle.id}")
    print("200 random games agree with the checker", flush=True)


def levels() -> None:
    """The largest tile that hints reach."""
    for level, count in GAMES.items():
        largest = Counter[int]()
        for puzzle in twenty48.generate_many(count, "SWEEP", level=level):
            game = twenty48.solve(puzzle)
            tiles, score = checker.replay(puzzle.tiles, str(puzzle.seed), game.moves)
            agree = (max(map(max, tiles)), score) == (game.largest, game.score)
            require(agree, f"the checker disputes the solution of {puzzle.id}")
            largest[game.largest] += 1
        print(f"{level}, {count} games: largest tile {histogram(largest)}", flush=True)


if __name__ == "__main__":
    openings()
    random_games()
    levels()

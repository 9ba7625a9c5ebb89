"""Typeslide's par against the checker, its words over many seeds, and its hints after wandering."""

from collections import Counter

from seedcore import Random
from seedcore.crude import is_crude
from seedpuzzles import typeslide
from tooling.sweeps import checked, histogram, require

PARS = {"3x3": (2, 3, 4), "4x4": (3, 4, 5), "5x5": (3, 4, 5)}


def levels() -> None:
    """Par by the checker, then the words of many more puzzles."""
    for variant, pars in PARS.items():
        for level, par in zip(typeslide.variants[variant], pars, strict=True):
            count = 50 if variant == "5x5" else 200
            found = Counter(len(g.steps) for _, g in checked("typeslide", variant, level, count))
            require(found == {par: count}, f"{variant} {level} has par {histogram(found)}")
            keys, words = set(), set[str]()
            for puzzle in typeslide.generate_many(3000, "WRDS", variant=variant, level=level):
                require(not any(map(is_crude, puzzle.words + puzzle.rows)), f"{puzzle.id} is crude")
                keys.add(puzzle.canonical_key())
                words.update(puzzle.words)
            print(f"{variant} {level}: {count} have par {par} by the checker;", end=" ")
            print(f"3000 are clean, {len(keys)} different, with {len(words)} words", flush=True)


def wandering() -> None:
    """Par of scrambles that the generator did not choose, and hints from far away."""
    random, pars, techniques = Random("wander"), Counter[int](), Counter[str]()
    for variant, near in (("3x3", 8), ("4x4", 2), ("5x5", 1)):
        for puzzle in typeslide.generate_many(50, "WALK", variant=variant, level="easy"):
            state = typeslide.start(puzzle)
            for played in range(1, 11):
                state = state.play(random.choice(state.legal_moves()))
                if played == near:
                    other = typeslide.Puzzle(state.rows)
                    typeslide.verify(other)
                    pars[other.par] += 1
            while not state.solved:
                require(len(state.history) < 30, f"hints do not finish {puzzle.id}")
                hint = typeslide.hint(state)
                state = state.play_all(hint.moves)
                techniques[hint.technique] += 1
    print(f"random scrambles by the checker's par: {histogram(pars)}")
    print(f"hints after 10 random moves: {dict(techniques)}")


if __name__ == "__main__":
    levels()
    wandering()
    for one in typeslide.campaign():
        typeslide.verify(one)
    print("every level of the campaign passes the checker")

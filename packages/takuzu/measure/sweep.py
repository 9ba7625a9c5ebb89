"""Every Takuzu variant and level over many seeds, and the number of full 6x6 grids."""

from seedpuzzles import takuzu
from seedpuzzles.takuzu import checker
from tooling.sweeps import every_level, require

if __name__ == "__main__":
    every_level("takuzu", {"givens": lambda puzzle: puzzle.clues})
    for distinct in (True, False):
        empty = takuzu.parse(f"6x6{'u' * distinct}:zl")
        grids = takuzu.count(empty, None)
        print(f"full 6x6 grids with twins {'forbidden' if distinct else 'allowed'}: {grids}")
        recount = checker.count(empty.to_numpy(), distinct, 10**6, 10**7)[0]
        require(grids == recount, f"the checker finds {recount}")

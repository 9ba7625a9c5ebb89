from seedcore.testing import Conformance
from seedcore.testing.mirrors import flipped_cells, transposed, transposed_cells


class TestVariantSudoku(Conformance):
    name = "variantsudoku"
    fair = True
    samples = 1

    def pytest_generate_tests(self, metafunc):
        """Each variant at one level, to save time. The golden puzzles still cover all."""
        if {"edition", "level"} <= set(
            metafunc.fixturenames
        ) and "golden" not in metafunc.function.__name__:
            pairs = enumerate(self.game.variants.items())
            kinds = [(1, variant, levels[at % 4]) for at, (variant, levels) in pairs]
            metafunc.parametrize(("edition", "variant", "level"), kinds)
        else:
            super().pytest_generate_tests(metafunc)

    def mirror_images(self, board):
        size = len(board["givens"])
        for turn, move in (
            (transposed, transposed_cells),
            (lambda rows: rows[::-1], flipped_cells),
        ):
            moved = [
                one | {"cells": move(one["cells"], size)} if "cells" in one else one
                for one in board["constraints"]
            ]
            yield {key: turn(board[key]) for key in ("givens", "regions")} | {"constraints": moved}

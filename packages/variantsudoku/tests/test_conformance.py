from seedcore.testing import Conformance
from seedcore.testing.mirrors import flipped_cells, transposed, transposed_cells


class TestVariantSudoku(Conformance):
    name = "variantsudoku"
    fair = True
    samples = 1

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

from seedcore.testing import Conformance
from seedcore.testing.mirrors import flipped_cells, transposed, transposed_cells


class TestFutoshiki(Conformance):
    name = "futoshiki"
    fair = True

    def mirror_images(self, board):
        givens, less = board["givens"], board["less"]
        for rows, move in ((transposed(givens), transposed_cells), (givens[::-1], flipped_cells)):
            yield {"givens": rows, "less": [move(sign, len(rows)) for sign in less]}

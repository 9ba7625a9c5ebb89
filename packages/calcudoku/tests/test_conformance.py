from seedcore.testing import Conformance
from seedcore.testing.mirrors import flipped_cells, transposed_cells


class TestCalcudoku(Conformance):
    name = "calcudoku"
    fair = True

    def mirror_images(self, board):
        size = board["size"]
        for move in (transposed_cells, flipped_cells):
            cages = [[sign, number, move(cells, size)] for sign, number, cells in board["cages"]]
            yield {"size": size, "cages": cages}

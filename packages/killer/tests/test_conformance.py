from seedcore.testing import Conformance
from seedcore.testing.mirrors import flipped_cells, transposed_cells


class TestKiller(Conformance):
    name = "killer"
    fair = True

    def mirror_images(self, board):
        height, width = board["box"]
        for box, move in (([width, height], transposed_cells), ([height, width], flipped_cells)):
            cages = [[total, move(cells, height * width)] for total, cells in board["cages"]]
            yield {"box": box, "cages": cages}

from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestSudoku(Conformance):
    name = "sudoku"
    fair = True

    def mirror_images(self, board):
        yield {"box": board["box"][::-1], "givens": transposed(board["givens"])}
        yield board | {"givens": board["givens"][::-1]}

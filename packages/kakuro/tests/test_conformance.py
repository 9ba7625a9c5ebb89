from itertools import pairwise

from seedcore.testing import Conformance


class TestKakuro(Conformance):
    name = "kakuro"
    fair = True

    def mirror_images(self, board):
        grid = board["grid"]
        yield {"grid": [[cell and cell[::-1] for cell in line] for line in zip(*grid, strict=True)]}
        # Upside down, each down sum moves to the other end of its run.
        turned = [[cell and [0, cell[1]] for cell in row] for row in [grid[0], *grid[:0:-1]]]
        for col in range(len(grid[0])):
            sums = [row[col][0] for row in grid if row[col] and row[col][0]]
            for row, below in pairwise(turned):
                if row[col] and not below[col]:
                    row[col][0] = sums.pop()
        yield {"grid": turned}

from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestSlitherlink(Conformance):
    name = "slitherlink"
    fair = True
    samples = 1

    def mirror_images(self, board):
        return ({"clues": rows} for rows in (transposed(board["clues"]), board["clues"][::-1]))

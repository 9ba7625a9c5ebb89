from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestHashi(Conformance):
    name = "hashi"
    fair = True
    samples = 1

    def mirror_images(self, board):
        for rows in (transposed(board["islands"]), board["islands"][::-1]):
            yield {"islands": rows}

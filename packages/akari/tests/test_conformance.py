from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestAkari(Conformance):
    name = "akari"
    fair = True

    def mirror_images(self, board):
        yield {"walls": transposed(board["walls"])}
        yield {"walls": board["walls"][::-1]}

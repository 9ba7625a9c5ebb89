from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestTakuzu(Conformance):
    name = "takuzu"

    def mirror_images(self, board):
        yield board | {"givens": transposed(board["givens"])}
        yield board | {"givens": board["givens"][::-1]}

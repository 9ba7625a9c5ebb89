from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestTakuzu(Conformance):
    name = "takuzu"
    fair = True

    def format_of(self, board):
        return 2 if "signs" in board else 1

    def mirror_images(self, board):
        yield board | {"givens": transposed(board["givens"])}
        yield board | {"givens": board["givens"][::-1]}

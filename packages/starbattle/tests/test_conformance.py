from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestStarBattle(Conformance):
    name = "starbattle"
    samples = 1
    fair = True

    def mirror_images(self, board):
        yield board | {"regions": transposed(board["regions"])}
        yield board | {"regions": board["regions"][::-1]}

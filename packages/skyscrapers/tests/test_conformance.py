from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestSkyscrapers(Conformance):
    name = "skyscrapers"
    fair = True
    trials = ("alternating chain",)

    def mirror_images(self, board):
        top, bottom, left, right = (board[side] for side in ("top", "bottom", "left", "right"))
        sides = {"top": left, "bottom": right, "left": top, "right": bottom}
        yield sides | {"givens": transposed(board["givens"])}
        sides = {"top": bottom, "bottom": top, "left": left[::-1], "right": right[::-1]}
        yield sides | {"givens": board["givens"][::-1]}

from seedcore.testing import Conformance


class TestHitori(Conformance):
    name = "hitori"
    samples = 1
    fair = True

    def mirror_images(self, board):
        rows = board["numbers"]
        yield {"numbers": [list(column) for column in zip(*rows, strict=True)]}
        yield {"numbers": rows[::-1]}

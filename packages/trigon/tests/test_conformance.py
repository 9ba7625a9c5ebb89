from seedcore.testing import Conformance


class TestTrigon(Conformance):
    name = "trigon"
    samples = 1
    fair = True
    trials = ("pencilled step",)

    def mirror_images(self, board):
        yield board | {"triangles": [[r, 40 - c, total] for r, c, total in board["triangles"]]}
        # The strips of two directions change places.
        leaning = []
        for row, col, total in board["triangles"]:
            x, y = col, 3 * row + (2 if (row + col) % 2 == 0 else 1)
            x, y = (x - y) // 2, (3 * x + y) // 2
            leaning.append([y // 3, 40 - x, total])
        yield board | {"triangles": leaning}

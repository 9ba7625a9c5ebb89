from seedcore.testing import Conformance
from seedcore.testing.mirrors import transposed


class TestTents(Conformance):
    name = "tents"
    fair = True

    def mirror_images(self, board):
        trees, rows, columns = board["trees"], board["rows"], board["columns"]
        yield {"trees": transposed(trees), "rows": columns, "columns": rows}
        yield {"trees": trees[::-1], "rows": rows[::-1], "columns": columns}

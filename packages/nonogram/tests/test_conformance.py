from seedcore.testing import Conformance


class TestNonogram(Conformance):
    name = "nonogram"
    samples = 1
    fair = True
    trials = ("edge logic",)

    def mirror_images(self, board):
        yield {"rows": board["columns"], "columns": board["rows"]}
        yield {"rows": board["rows"][::-1], "columns": [clue[::-1] for clue in board["columns"]]}

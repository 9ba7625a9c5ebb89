from seedpuzzles import nonogram


def test_a_label_says_the_clues():
    label = nonogram.generate(1).layout().fields[0].label
    assert label == "Row 1, column 1, 1 10 across, 2 7 down"

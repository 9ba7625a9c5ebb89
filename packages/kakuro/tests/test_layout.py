from seedpuzzles import kakuro


def test_a_label_says_the_clues():
    label = kakuro.generate(1).layout().fields[0].label
    assert label == "Row 2, column 2, 11 across, 16 down"

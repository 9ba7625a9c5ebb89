from seedpuzzles import trigon


def test_a_label_says_the_clues():
    label = trigon.generate(1).layout().fields[0].label
    assert label == "Row 1, column 1, left side, exposed edge of 6"

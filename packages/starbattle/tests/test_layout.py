from seedpuzzles import starbattle


def test_a_label_says_the_clues():
    label = starbattle.generate(1).layout().fields[0].label
    assert label == "Row 1, column 1, region A"

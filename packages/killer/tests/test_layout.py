from seedpuzzles import killer


def test_a_label_says_the_clues():
    label = killer.generate(1).layout().fields[0].label
    assert label == "Row 1, column 1, cage of 19 in r1c1 r1c2 r2c1"

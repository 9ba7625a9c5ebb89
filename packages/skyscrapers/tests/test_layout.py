from seedpuzzles import skyscrapers


def test_a_label_says_the_clues():
    label = skyscrapers.generate(1).layout().fields[0].label
    views = "1 seen from the top, 4 seen from the bottom, 1 seen from the left"
    assert label == f"Row 1, column 1, {views}"

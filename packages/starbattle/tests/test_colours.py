import pickle
import re

import pytest

import seedcore
from seedcore import graphs, svg
from seedpuzzles import starbattle
from seedpuzzles.starbattle.colours import PALETTE, colours_of

QUEENS = starbattle.generate("A7K3Q", variant="12x12-1")


def fills(picture):
    return set(re.findall(r'<path d="[^"]*" fill="(#\w+)"/>', picture))


def pictures(puzzle, **options):
    state = starbattle.start(puzzle)
    shown = puzzle, state, starbattle.solve(puzzle)
    hinted = starbattle.hint(state), starbattle.coach(state).frames[0]
    plain = [one.to_svg(**options) for one in shown]
    return plain + [state.to_svg(hint=hint, **options) for hint in hinted]


def luminance(colour):
    red, green, blue = ((value / 255) ** 2.2 for value in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_each_region_of_a_one_star_puzzle_has_its_own_colour():
    assert [fills(one) for one in pictures(QUEENS)] == [set(PALETTE)] * 5
    dark = {colour.dark for colour in PALETTE}
    assert [fills(one) for one in pictures(QUEENS, theme="dark")] == [dark] * 5


def test_print_has_only_greys():
    for picture in pictures(QUEENS, theme="print"):
        assert not fills(picture)
        assert all(len(set(bytes.fromhex(one))) == 1 for one in re.findall(r'"#(\w{6})"', picture))


@pytest.mark.parametrize(
    "puzzle",
    [
        starbattle.generate("A7K3Q"),
        starbattle.generate("A7K3Q", variant="9x9-2"),
        starbattle.parse(QUEENS.to_text()),
    ],
    ids=["edition 1", "two stars", "no id"],
)
def test_other_puzzles_have_colours_only_on_request(puzzle):
    assert not any(map(fills, pictures(puzzle)))
    coloured = pickle.loads(pickle.dumps(puzzle.with_colours()))
    assert (coloured, coloured.id) == (puzzle, puzzle.id)
    assert {len(fills(one)) for one in pictures(coloured)} == {puzzle.size}


def test_colours_can_be_turned_off():
    assert QUEENS.with_colours(False).to_svg() == starbattle.parse(QUEENS.to_text()).to_svg()
    with pytest.raises(seedcore.Unsupported, match="colours"):
        QUEENS.with_colours("red")


def test_neighbours_differ_when_there_are_more_regions_than_colours():
    for puzzle in starbattle.generate_many(5, "MANY", variant="14x14-3", edition=2):
        colours, letters = colours_of(puzzle.regions), "".join(puzzle.regions)
        borders = {(letters[a], letters[b]) for a, b in graphs.sides(14, 14)}
        assert all(colours[one] != colours[other] for one, other in borders if one != other)


def test_the_choice_is_that_of_the_browser():
    colours = colours_of(["AABCC", "ABBCC", "ABDDC", "EBDDC", "EEEDD"])
    assert [PALETTE.index(colour) for colour in colours.values()] == [0, 5, 10, 1, 8]


def test_ink_is_legible_on_every_colour():
    for colour in PALETTE:
        for pair in (svg.INK, colour), (svg.INK.dark, colour.dark):
            low, high = sorted(map(luminance, pair))
            assert (high + 0.05) / (low + 0.05) >= 4.5

from itertools import pairwise

import pytest

import seedcore
from seedcore.testing.latin import checked_lessons, item, items
from seedpuzzles import futoshiki

GAME = seedcore.game("futoshiki")


def checks(puzzle):
    """What each sentence about signs claims, by the signs of this puzzle."""
    size = puzzle.size
    less = {(divmod(low, size), divmod(high, size)) for low, high in puzzle.less}

    def is_under(down, anchor, cell):
        return ((cell, anchor) if down else (anchor, cell)) in less

    def is_past(down, value, limit):
        return value > limit if down else value < limit

    def limited(down, step, limits):
        assert all(is_past(down, value, limits[row, col]) for row, col, value in step.removes)

    def ends(board, step):
        signs = items(step, "signs") if "signs" in step.args else step.cells
        signs = set(zip(signs[::2], signs[1::2], strict=True))
        assert signs <= less
        assert set(step.removes) <= {m for a, b in signs for m in [(*a, size), (*b, 1)]}

    def entry(board, step):
        low, high, digit = item(step, "low"), item(step, "high"), item(step, "digit")
        down = "less" in step.phrase
        assert (low, high) in less
        assert board.digits(high if down else low) == {digit}
        limited(down, step, {low: digit - 1} if down else {high: digit + 1})

    def chain(board, step):
        anchor, digit, others = item(step, "anchor"), item(step, "digit"), items(step, "others")
        down = "less" in step.phrase or "down" in step.phrase
        limits = [digit + (-link if down else link) for link in range(1, len(others) + 1)]
        assert not any(is_past(down, value, digit) for value in board.digits(anchor))
        assert all(is_under(down, *pair) for pair in pairwise([anchor, *others]))
        assert len(others) == 1 or items(step, "limits") == limits
        limited(down, step, dict(zip(others, limits, strict=True)))

    def fork(board, step):
        middle, one, other = (item(step, name) for name in ("middle", "one", "other"))
        down, digit = "less" in step.phrase, item(step, "digit")
        both = board.digits(one) | board.digits(other)
        assert all(is_under(down, cell, middle) for cell in (one, other))
        assert board.houses(one) & board.houses(other)
        assert sorted(both, reverse=down)[:2] == [item(step, "extreme"), digit]
        limited(down, step, {middle: digit - 1 if down else digit + 1})

    def broken(board, step):
        low, high = item(step, "low"), item(step, "high")
        assert (low, high) in less
        assert item(step, "greater") > item(step, "less")
        assert board.digits(low) == {item(step, "greater")}
        assert board.digits(high) == {item(step, "less")}

    own = {"ends": ends, "all ends": ends, "chain down": chain, "chain up": chain}
    for side in ("less", "greater"):
        own |= {f"{side} than an entry": entry, f"{side} than a limit": chain}
        own[f"{side} than two"] = fork
    return {f"sign: {name}": check for name, check in (own | {"dead end": broken}).items()}


def lessons(variant, level, seed):
    puzzle = futoshiki.generate(seed, level=level, variant=variant)
    return list(checked_lessons(GAME, GAME.start(puzzle), (1, puzzle.size), checks(puzzle)))


def test_every_frame_is_true_of_its_picture():
    taught = [lesson for seed in range(1, 21) for lesson in lessons("5x5", "expert", seed)]
    met = {frame.phrase for lesson in taught for frame in lesson.frames}
    assert met >= set(checks(futoshiki.generate(1))) - {"sign: ends"}
    assert max(len(lesson.frames) for lesson in taught) <= 10


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_the_ends_of_all_signs_are_one_lesson(level):
    phrases = [lesson.steps[0].phrase for lesson in lessons("9x9", level, 1)]
    assert phrases.count("sign: all ends") == 1
    assert "sign: ends" not in phrases

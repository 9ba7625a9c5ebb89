from itertools import combinations, pairwise

import pytest

import seedcore
from packages.variantsudoku.measure import sweep
from seedcore import Unsupported
from seedcore.testing.fairness import hardest, strain
from seedpuzzles import variantsudoku as vs

GAME = seedcore.game("variantsudoku")
OFFERED = {name: (ingredients, levels) for name, ingredients, levels in sweep.variants()}
LINES = ("thermo", "arrow", "whisper", "renban")


def test_every_variant_has_just_its_ingredients_and_needs_each():
    assert len(OFFERED) == 128
    for variant, (ingredients, _) in OFFERED.items():
        puzzle = vs.generate(1, variant=variant, level="medium")
        types = {one["type"] for one in puzzle.board()["constraints"]}
        assert types <= {kind for name in ingredients for kind in sweep.TYPES[name]}
        assert vs.grade(puzzle).level == "medium"
        assert all(vs.count(sweep.without(name, puzzle)) == 2 for name in ingredients), variant


def test_the_sweep_measures_strain_as_the_public_coach_does():
    puzzles = vs.generate_many(6, "TEST", variant="6x6-thermo", level="expert")
    pairs = [
        (strain(GAME, one), sweep.strain(one, vs.grade(one).techniques.get("contradiction", 0)))
        for one in puzzles
    ]
    assert all(public == quick for public, quick in pairs)
    assert any(public.frames for public, _ in pairs)


@pytest.mark.parametrize(
    "variant", ["9x9-arrow-thermo", "6x6-windoku", "9x9-jigsaw-diagonal", "9x9-thermo-arrow-xv"]
)
def test_other_names_are_refused_with_the_order_of_a_mix(variant):
    with pytest.raises(Unsupported, match="named in this order"):
        vs.generate(1, variant=variant)


def test_a_level_that_is_not_made_is_refused_at_once():
    with pytest.raises(Unsupported, match="medium"):
        vs.generate(1, variant="6x6-anti-knight", level="hard")


@pytest.mark.parametrize("kind", [*LINES, "thermo-arrow"])
def test_lines_are_tidy_and_leave_few_givens(kind):
    for puzzle in vs.generate_many(5, "TEST", variant=f"9x9-{kind}", level="hard"):
        lines = [[divmod(c, 9) for c in one["cells"]] for one in puzzle.board()["constraints"]]
        steps = [[(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(line)] for line in lines]
        middles = [(a[0] + b[0], a[1] + b[1]) for line in lines for a, b in pairwise(line)]
        assert all(max(map(abs, step)) == 1 for line in steps for step in line)
        assert all(a[0] * b[0] + a[1] * b[1] >= 0 for line in steps for a, b in pairwise(line))
        assert all(set(one).isdisjoint(other) for one, other in combinations(lines, 2))
        assert len(set(middles)) == len(middles)
        assert sum(map(str.isdigit, "".join(puzzle.givens))) <= 15


@pytest.mark.parametrize("size", [6, 9])
def test_a_jigsaw_is_the_same_upside_down_and_its_regions_are_whole(size):
    for puzzle in vs.generate_many(20, "TEST", variant=f"{size}x{size}-jigsaw", level="easy"):
        labels, given = (
            "".join(puzzle.board()["regions"]),
            [c != "." for c in "".join(puzzle.givens)],
        )
        assert len(set(zip(labels, reversed(labels), strict=True))) == size
        assert given == given[::-1]
        for label in set(labels):
            cells = {divmod(cell, size) for cell, own in enumerate(labels) if own == label}
            reached = {min(cells)}
            for _ in cells:
                reached |= {
                    a for a in cells for b in reached if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
                }
            assert reached == cells
            assert len({row for row, _ in cells}) * len({col for _, col in cells}) > size


@pytest.mark.parametrize("variant", ["9x9-jigsaw", "9x9-anti-knight", "9x9-thermo", "9x9-kropki"])
def test_a_taught_technique_is_the_hardest_step(variant):
    for technique in set(vs.teaches(variant)) - {"y-wing"}:
        assert hardest(GAME, vs.generate(1, variant=variant, technique=technique)) == technique

from seedpuzzles import trigon
from seedpuzzles.trigon import ways


def test_with_nothing_ruled_out_a_picture_has_the_engines_candidates():
    for seed in range(3):
        puzzle = trigon.generate(seed, level="hard")
        state = trigon.start(puzzle)
        for move in trigon.solve(puzzle).moves:
            marks = ways.candidates(puzzle._figure, state._cells, state.used, ())
            assert [mark for mark in marks if mark[2] in puzzle.values] == state.candidates()
            state = state.play(move)


def test_a_triangle_with_no_triple_leaves_its_edges_no_digit():
    puzzle = trigon.generate(1)
    figure, start = puzzle._figure, trigon.start(puzzle)
    every = ways.candidates(figure, start._cells, (), ())
    row, column, _ = every[0]
    triangle = row, column // 3
    gone = [m for m in every if m[:2] == (row, 3 * triangle[1]) and m[2] not in puzzle.values]
    left = ways.edge_marks(figure, ways.candidates(figure, start._cells, (), gone))
    assert left
    assert all(side.triangle != triangle for at, _ in left for side in figure.both(at))

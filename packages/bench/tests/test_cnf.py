import json
from itertools import islice

import pytest
from pysat.formula import CNF
from pysat.solvers import Solver

import seedcore
from seedcore.toolkit import games_with, toolkit_of
from seedpuzzles.bench import Suite, cnf, cpsat, to_cnf
from tooling.folders import games
from tooling.samples import file_of


def sat_solutions(puzzle, limit):
    """Through the DIMACS text, and a row for each whole model, helper variables included."""
    formula = to_cnf(puzzle)
    read = CNF(from_string=formula.to_dimacs())
    assert (read.nv, len(read.clauses)) == (formula.variables, len(formula.clauses))
    with Solver("cadical153", bootstrap_with=read) as solver:
        return [formula.rows(model) for model in islice(solver.enum_models(), limit)]


def assert_same_solutions(puzzle, limit=200):
    game, found = seedcore.game(puzzle.game), sat_solutions(puzzle, limit)
    assert len(found) == len(set(map(tuple, found))) == game.count(puzzle, limit)
    assert all(game.check(puzzle, rows) for rows in found)
    return len(found)


@pytest.mark.parametrize("name", cpsat.GAMES)
def test_the_one_model_is_our_solution_at_every_level(name):
    game = seedcore.game(name)
    for puzzle, _ in Suite.seeded(name, 1, unsolvable=0, ambiguous=0):
        assert sat_solutions(puzzle, 2) == [game.solve(puzzle).rows]


@pytest.mark.parametrize("name", sorted({*cpsat.GAMES} & {*games_with("spoilers")}))
def test_flawed_puzzles_have_as_many_models_as_solutions(name):
    level = seedcore.game(name).facts.default_level
    suite = Suite.seeded(name, 0, levels=level, unsolvable=2, ambiguous=2)
    assert [min(assert_same_solutions(puzzle, 10), 2) for puzzle, _ in suite] == [0, 0, 2, 2]
    assert [cpsat.count(puzzle)[0] for puzzle, _ in suite.cases[1:3]] == [0, 2]


def test_a_star_battle_with_a_region_in_pieces():
    puzzle = seedcore.game("starbattle").parse("AAAAB\nCCCCC\nDDDDD\nEEEEA\nBBBBB")
    # Of the 14 placements on 5x5, five have the last column's star in row 1 or row 4.
    assert assert_same_solutions(puzzle) == 9


def known_counts():
    """A game may list small boards and their counts in its ``tests/counts.jsonl``."""
    for name in games().keys() & cpsat.GAMES:
        if (path := file_of(name, "counts.jsonl")).exists():
            yield from ((name, line) for line in path.read_text().splitlines())


@pytest.mark.parametrize(("name", "line"), sorted(known_counts()))
def test_known_counts(name, line):
    known = json.loads(line)
    puzzle = seedcore.from_dict({"game": name, "board": known["board"]})
    assert assert_same_solutions(puzzle, known["solutions"] + 1) == known["solutions"]


def test_a_model_is_read_from_either_kind_of_solver_output():
    formula = to_cnf(seedcore.game("nonogram").parse("2x2:2/1/2/1"))
    assert "c cell r2c2 0=-4 1=4\n" in formula.to_dimacs()
    for text in ("c 4\ns SATISFIABLE\nv 1 2\nv 3 -4 0\n", "SAT\r\n1 2 3 -4 0\r\n"):
        assert formula.rows(text) == ["11", "10"]
    with pytest.raises(seedcore.InvalidPuzzle, match="holds no model"):
        formula.rows("s UNKNOWN")
    with pytest.raises(seedcore.InvalidPuzzle, match="r1c1 0 values"):
        to_cnf(seedcore.game("sudoku").generate(1)).rows([])


def test_what_has_no_formula_is_refused(monkeypatch):
    with pytest.raises(seedcore.Unsupported, match=r"freecell has no .* CNF"):
        to_cnf(seedcore.game("freecell").deal(1))
    with pytest.raises(seedcore.InvalidPuzzle, match="not a puzzle"):
        to_cnf("53..7....")
    monkeypatch.setattr(cnf, "MAX_CLAUSES", 1000)
    with pytest.raises(seedcore.Unsupported, match="more than 1,000 clauses"):
        to_cnf(seedcore.game("sudoku").generate(1))


@pytest.mark.parametrize("name", cpsat.GAMES)
def test_the_early_refusal_never_overstates_the_clauses(name):
    game = seedcore.game(name)
    for variant in list(game.variants)[:3]:
        puzzle = game.generate(1, variant=variant, level=game.variants[variant][0])
        states = toolkit_of(name).constraints.least_states(puzzle.board())
        clauses = len(to_cnf(puzzle).clauses)
        assert states == 0 or clauses / 4 < cnf._CLAUSES_A_STATE * states <= clauses


def test_a_huge_puzzle_is_refused_before_any_clause_is_written(monkeypatch):
    monkeypatch.setattr(cnf, "MAX_CLAUSES", 1000)
    monkeypatch.delattr(cnf, "_Writer")
    with pytest.raises(seedcore.Unsupported, match="more than 1,000 clauses"):
        to_cnf(seedcore.game("nonogram").generate(1))

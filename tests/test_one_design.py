"""Whoever knows one game knows the others."""

import inspect
from importlib.resources import files
from importlib.util import find_spec
from types import ModuleType

import pytest

import seedcore


@pytest.fixture(params=seedcore.games())
def game(request):
    return seedcore.game(request.param)


def easiest(game):
    return game.generate("A7K3Q", level=next(iter(game.variants.values()))[0])


def test_a_module_names_its_types(game):
    puzzle = easiest(game)
    made = {"Puzzle": puzzle, "State": game.start(puzzle), "Solution": game.solve(puzzle)}
    assert {name: getattr(game, name) for name in made} == {k: type(v) for k, v in made.items()}
    results = {
        "Grade": game.grade(puzzle),
        "Hint": game.hint(puzzle),
        "Check": game.check(puzzle, []),
    }
    for name, result in results.items():
        assert type(result) is getattr(game, name, getattr(seedcore, name))


def test_all_lists_every_verb_and_table(game):
    own = {
        name
        for name, value in vars(game).items()
        if not (name.startswith("_") or isinstance(value, ModuleType | type))
    }
    assert own <= set(game.__all__) <= set(vars(game))


def test_the_tables_cannot_be_changed(game):
    for table in (game.variants, game.techniques):
        with pytest.raises(TypeError):
            table["new"] = ()


def test_verbs_of_one_name_take_the_same_arguments_first(game):
    def arguments(verb):
        return [name for name in inspect.signature(verb).parameters if name != "self"]

    for name in game.__all__:
        if inspect.isfunction(shared := getattr(seedcore.Game, name, None)):
            assert arguments(getattr(game, name))[: len(arguments(shared))] == arguments(shared)
        elif name in ("advise", "probabilities", "winnability"):
            assert arguments(getattr(game, name))[0] == "position"


def test_a_board_of_rows_has_a_shape_that_its_arrays_share(game):
    puzzle = easiest(game)
    state = game.start(puzzle)
    if hasattr(state, "to_numpy"):
        assert puzzle.to_numpy().shape == state.to_numpy().shape == puzzle.shape


def test_verify_refuses_an_id_of_another_level(game):
    first, second, *_ = next(iter(game.variants.values()))
    data = game.generate("A7K3Q", level=second).to_dict()
    data["id"] = data["id"].replace(f".{second}.", f".{first}.")
    with pytest.raises(seedcore.InvalidPuzzle, match=first):
        game.verify(game.from_dict(data))


def test_every_game_keeps_the_same_things_in_the_same_files(game):
    package = game.__name__
    assert game.Puzzle.__module__ == game.State.__module__ == f"{package}.puzzle"
    assert type(game.generate.__self__).__module__ == f"{package}.game"
    assert all(find_spec(f"{package}.{name}") for name in ("draw", "checker"))
    assert (files(package) / "hints.json").is_file()

"""The base classes, driven by a small pure-Python game of moves that hides information."""

import pytest
from attrs import evolve, frozen

import seedcore
from seedcore import Facts, Grade, Hint, IllegalMove, Route, batch, svg
from seedcore.arguments import whole_number
from seedcore.errors import UnreadableMove
from seedcore.reading import Record


@frozen(repr=False)
class Secret(seedcore.Puzzle):
    """Count up, and stop on a number that shows only once it is reached."""

    game = "countup"
    number: int

    def board(self):
        return {"number": self.number}

    def to_text(self):
        return f"to {self.number}"

    def to_svg(self):
        return str(svg.Drawing(10, 10, "Count up"))

    def _orientations(self):
        return [bytes([self.number])]


@frozen(repr=False)
class Count(seedcore.State[Secret]):
    def play(self, move):
        if move not in ("up", "stop"):
            raise UnreadableMove(f"{move!r} is not up or stop")
        if not self.legal_moves():
            raise IllegalMove("the count has stopped")
        return evolve(self, history=(*self.history, move))

    def legal_moves(self):
        return [] if "stop" in self.history else ["up", "stop"]

    @property
    def there(self):
        return self.history.count("up") == self.puzzle.number

    @property
    def solved(self):
        return "stop" in self.history and self.there

    @property
    def lost(self):
        return "stop" in self.history and not self.there

    def _visible(self):
        return {"there": self.there}

    def to_text(self):
        return str(self._visible())

    def to_svg(self, *, hint=None):
        return self.puzzle.to_svg()


class CountUp(seedcore.Game[Secret, Count, Route]):
    name = "countup"
    puzzle_type = Secret
    facts = Facts(title="Count up", kind="moves", default_level="easy", hides_information=True)

    def __init__(self):
        self.variants = {"plain": ("easy",), "long": ("hard",)}

    def _daily_rule(self, day, variant, level):
        return variant or ("long" if day.weekday() == 5 else None), level

    def _generate(self, spec):
        return Secret(spec.random().between(1, 3), id=str(spec))

    def _from_board(self, board):
        return Secret(whole_number("number", board.get("number"), 1, 9, seedcore.InvalidPuzzle))

    def _scan_text(self, lines):
        for line, text in lines:
            number = int(text[3:]) if text[3:].isdigit() else None
            yield Record(line, batch.attempt(self._from_board, {"number": number}))

    def _start(self, puzzle):
        return Count(puzzle, ())

    def _solve(self, puzzle, budget):
        return Route(("up",) * puzzle.number + ("stop",), optimal=True)

    def _grade(self, puzzle, budget):
        return Grade("easy", 1, {}, puzzle.number)

    def _hint(self, state, budget):
        move = "stop" if state.there else "up"
        return Hint(technique="look", tier=1, moves=(move,), cells=(), text=move)

    def _verify(self, puzzle, budget):
        raise ModuleNotFoundError(name="numba")


game = CountUp()


def test_check_replays_the_moves():
    assert game.check("to 2", "up, up stop").solved
    assert game.check("to 2", game.solve("to 2").to_dict()).solved
    assert not game.check("to 2", ["up"]).complete
    assert [fault.rule for fault in game.check("to 2", "up stop").faults] == ["lost"]
    assert game.check("to 1", "up stop up").faults[0].text == "Move 3: the count has stopped."
    with pytest.raises(seedcore.InvalidPuzzle, match="move 2: 'down'"):
        game.check("to 2", "up down")


def test_a_view_has_no_id_and_a_saved_state_has_everything():
    state = game.start(game.generate("A7K3Q"), ["up"])
    assert set(state.view()) == {"format", "game", "solved", "lost", "there"}
    assert game.restore(state.to_dict()) == state


def test_a_daily_rule_also_holds_with_a_secret():
    assert game.daily("2026-12-25").id == "countup.plain.easy.1.2026-12-25"
    assert game.daily("2026-12-26", secret="s").id.startswith("countup.long.hard.1.")
    with pytest.raises(seedcore.InvalidSeed, match="empty"):
        game.daily(secret="")


def test_distinct_ends_with_an_error_when_the_variant_is_used_up():
    assert {puzzle.number for puzzle in game.generate_many(3, 1, distinct=True)} == {1, 2, 3}
    with pytest.raises(seedcore.Unsupported, match="only 3 distinct"):
        list(game.generate_many(4, 1, distinct=True))


def test_batches_of_a_game_without_an_engine():
    grades = game.grade_many(["to 3", "to x", Secret(1)], workers=2, errors="return")
    assert (grades[0].score, type(grades[1]), grades[2].score) == (3, seedcore.InvalidPuzzle, 1)


def test_verbs_without_a_meaning_say_so():
    with pytest.raises(seedcore.Unsupported, match="game of moves"):
        game.count("to 1")
    with pytest.raises(IllegalMove, match="already lost"):
        game.hint(game.start("to 1", "stop"))
    with pytest.raises(seedcore.Unsupported, match="'check' extra"):
        game.verify("to 1")


def test_a_newer_format_is_refused():
    with pytest.raises(seedcore.Unsupported, match="format 2"):
        game.from_dict(Secret(1).to_dict() | {"format": 2})

"""The checks that every game must pass. They are chosen by its facts, never by its name."""

import json
import subprocess
import sys
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

import seedcore
from seedcore import Puzzle, PuzzleId, Random
from seedcore.game import Game
from seedcore.testing import fairness, golden
from seedcore.testing.attempts import AttemptMachine
from seedcore.testing.reading_checks import ReadingChecks
from seedcore.testing.suite import QUICK, samples_of, through_json
from seedcore.testing.teaching_checks import TeachingChecks


@cache
def _golden_ids(name: str) -> set[str]:
    return set(golden.ids(seedcore.game(name)))


class Conformance(TeachingChecks, ReadingChecks):
    """Subclass this in a game's tests, as ``class TestChess(Conformance): name = "chess"``.

    ``golden.jsonl`` stands beside the subclass's file.
    """

    def test_the_game_offers_the_whole_interface(self) -> None:
        declared = {name for base in Game.__mro__ for name in vars(base).get("__annotations__", {})}
        public = {name for name in {*dir(Game), *declared} if not name.startswith("_")}
        assert [name for name in public - {"puzzle_type"} if not hasattr(self.game, name)] == []
        assert self.game.name == self.name
        assert self.game.facts.default_level in next(iter(self.game.variants.values()))

    def test_importing_and_generating_load_neither_numpy_nor_numba(self) -> None:
        program = (
            f"import sys, seedcore; print(seedcore.game({self.name!r}).generate('A7K3Q').id); "
            "print(sorted({'numpy', 'numba'} & set(sys.modules)))"
        )
        output = subprocess.check_output([sys.executable, "-c", program], text=True)
        assert output.splitlines() == [self.game.generate("a7k-3q").id, "[]"]

    def test_golden_ids_keep_their_puzzles(self, edition: int, variant: str, level: str) -> None:
        here = Path(str(sys.modules[type(self).__module__].__file__)).parent
        path = here / self.golden_file
        advice = f"write it with: python -m seedcore.testing {self.name} {path}"
        if not path.exists():
            pytest.fail(f"there is no file of golden puzzles; {advice}", pytrace=False)
        stored = golden.read(path)
        assert set(stored) == _golden_ids(self.name), f"the file has other ids; {advice}"
        offered = self.game.variants_of(edition)
        for name in stored:
            spec = PuzzleId.parse(name)
            # The puzzles that teach a technique go with the default variant.
            listed = spec.variant if spec.variant in offered else next(iter(offered))
            if (spec.edition, listed, spec.level) == (edition, variant, level):
                assert through_json(golden.row(self.game, name)) == stored[name]

    def test_puzzles_have_the_level_asked_for(
        self, puzzles: list[Puzzle], edition: int, variant: str, level: str
    ) -> None:
        for puzzle in puzzles:
            assert puzzle.id, "_generate must give its puzzle id=str(spec)"
            assert (puzzle.edition, puzzle.variant, puzzle.level) == (edition, variant, level)
            grade = self.game.grade(puzzle)
            # A level that promises nothing, such as a plain shuffle, has no grade of its own.
            assert grade.level == level or level in self.game.facts.luck
            assert set(grade.techniques) <= set(self.game.techniques_of(edition))
            assert through_json(grade.to_dict())["level"] == grade.level

    def test_a_call_that_names_no_edition_takes_the_earliest(
        self, variant: str, level: str
    ) -> None:
        game = self.game
        offering = [n for n in game.editions if level in game.variants_of(n).get(variant, ())]
        first = samples_of(self.name, offering[0], variant, level, self.samples)[0]
        assert game.generate(first.code, variant=variant, level=level).id == first.id
        for edition in set(game.editions) - set(offering):
            with pytest.raises(seedcore.Unsupported, match=f"edition {offering[0]}"):
                game.generate(first.code, variant=variant, level=level, edition=edition)

    def test_grades_follow_the_edition_of_the_id(self) -> None:
        game = self.game
        assert game.generate("A7K3Q", edition="latest").edition == max(game.editions)
        puzzles = [game.generate("A7K3Q", edition=edition) for edition in game.editions]
        grades = game.grade_many(puzzles)
        for edition, puzzle, grade in zip(game.editions, puzzles, grades, strict=True):
            bare = game.from_dict(self._wrap(puzzle.board()))
            assert grade == game.grade(puzzle) == game.grade_many([bare], edition=edition)[0]
            assert game.grade_many([bare]) == game.grade_many([puzzle], edition=game.editions[0])
        later = puzzles[0].to_dict() | {
            "id": str(PuzzleId.parse(puzzles[0].id)._replace(edition=999))
        }
        (refusal,) = game.grade_many([game.from_dict(later)], errors="return")
        assert "no edition 999" in str(refusal)

    def test_the_checker_and_the_rules_accept_the_solution(
        self, puzzles: list[Puzzle], variant: str, level: str
    ) -> None:
        facts = self.game.facts
        for puzzle in puzzles:
            assert not self.game.check(puzzle, []).solved
            if facts.kind == "deduction":
                assert self.game.count(puzzle) == 1
            if level in facts.luck:
                continue
            assert self.game.verify(puzzle) is True
            solution = self.game.solve(puzzle)
            won = self.game.start(puzzle).play_all(solution.moves).solved
            assert won or facts.needs_luck(variant, level)
            for answer in (solution, solution.to_line(), solution.to_text(), solution.to_dict()):
                assert self.game.check(puzzle, answer).solved == won

    def test_a_puzzle_teaches_its_technique_or_is_refused(self) -> None:
        game, taught = self.game, self.game.teaches()
        assert taught or not self.fair
        for technique, level in taught.items():
            puzzle = game.generate("A7K3Q", technique=technique)
            assert fairness.hardest(game, puzzle) == technique
            assert puzzle.level == game.grade(puzzle).level == level
            assert fairness.strain(game, puzzle, self.trials).is_fair(level), puzzle.id
            assert seedcore.replay(puzzle.id) == puzzle
            with pytest.raises(seedcore.Unsupported, match=f"is {level}"):
                game.generate("A7K3Q", technique=technique, level="no-such-level")
        for technique in {*game.techniques, "no such technique"} - set(taught):
            with pytest.raises(seedcore.Unsupported, match="it can teach"):
                game.generate("A7K3Q", technique=technique)

    def test_the_view_hides_what_it_must(self, puzzles: list[Puzzle]) -> None:
        for puzzle in puzzles:
            start = self.game.start(puzzle)
            for state in (start, start.play_all(self.game.hint(start).moves)):
                assert str(puzzle.code) not in json.dumps(state.view()) + state.to_svg()
                if self.game.facts.hides_information and not (state.solved or state.lost):
                    other = self.disguise(state, Random(str(puzzle.id)))
                    assert other.puzzle != puzzle
                    assert other.view() == state.view()
                    assert (other.to_text(), other.to_svg()) == (state.to_text(), state.to_svg())
                    assert self.game.hint(other) == self.game.hint(state)

    def test_play_reveals_only_in_games_that_hide(self, puzzle: Puzzle) -> None:
        start = self.game.start(puzzle)
        counts = [start.revealed, *(s.revealed for _, s in islice(self.follow_hints(start), 30))]
        assert counts == sorted(counts)
        assert (counts[-1] > counts[0]) == self.game.facts.hides_information

    def test_every_legal_move_can_be_played(self, puzzle: Puzzle) -> None:
        state, random = self.game.start(puzzle), Random("walk")
        for count in range(1, 21):
            move = random.choice(state.legal_moves())
            before, state = state, state.play(move)
            assert state != before
            assert (len(state.history), state.history[-1]) == (count, move)
            if state.solved or state.lost or not state.legal_moves():
                break

    def test_an_attempt_loses_nothing(self, puzzle: Puzzle) -> None:
        machine: Any = partial(AttemptMachine, self.game, puzzle)
        run_state_machine_as_test(
            machine, settings=settings(QUICK, max_examples=12, stateful_step_count=30)
        )

    def test_batches_equal_single_calls_for_any_workers(self, puzzle: Puzzle) -> None:
        game, level = self.game, puzzle.level
        puzzles = list(game.generate_many(4, "TEST", level=level, workers=2))
        assert puzzles == [game.generate(seedcore.derive("TEST", i), level=level) for i in range(4)]
        assert list(game.generate_many(2, "TEST", level=level, start=2)) == puzzles[2:]
        assert game.grade_many(puzzles, workers=2) == [game.grade(one) for one in puzzles]
        solutions = game.solve_many([puzzle, "?", puzzle], workers=2, errors="return")
        assert solutions[0] == solutions[2] == game.solve(puzzle)
        assert isinstance(solutions[1], seedcore.InvalidPuzzle)

    def test_dailies_follow_the_day_and_the_secret(self) -> None:
        daily = self.game.daily
        public, secret = daily("2026-12-25"), daily("2026-12-25", secret="swordfish")
        assert str(public.day) == str(secret.day) == "2026-12-25"
        assert len({public, secret, daily("2026-12-26"), daily("2026-12-25", secret="tuna")}) == 4
        assert seedcore.replay(secret.id) == secret
        assert self.game.from_dict(secret.to_dict()).day == secret.day

    def test_what_is_not_on_offer_is_refused_with_what_is(self) -> None:
        default = next(iter(self.game.variants))
        with pytest.raises(seedcore.Unsupported, match=default):
            self.game.generate("A7K3Q", level="no-such-level")
        with pytest.raises(seedcore.Unsupported, match=default):
            self.game.generate("A7K3Q", variant="no-such-variant")
        with pytest.raises(seedcore.Unsupported, match="edition"):
            self.game.generate("A7K3Q", edition=999)

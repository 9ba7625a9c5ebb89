"""The conformance checks of hints, lessons and difficulty."""

from itertools import islice
from typing import Any

import pytest

import seedcore
from seedcore import Puzzle, Random
from seedcore.engine_game import EngineGame
from seedcore.grid import GridPuzzle
from seedcore.testing import fairness, lessons
from seedcore.testing.suite import Suite, samples_of


class TeachingChecks(Suite):
    """A player who follows the help finishes, and is never misled."""

    def test_hints_finish_from_the_start_and_from_correct_positions(
        self, puzzles: list[Puzzle], variant: str, level: str
    ) -> None:
        facts, random = self.game.facts, Random(f"{variant} {level}")
        for puzzle in puzzles:
            positions = [self.game.start(puzzle)]
            if not facts.needs_luck(variant, level):
                moves = list(self.game.solve(puzzle).moves)
                if facts.kind == "deduction":
                    random.shuffle(moves)
                positions.append(self.game.start(puzzle, moves[: random.below(len(moves))]))
            tier = self.game.grade(puzzle).tier if facts.kind == "deduction" else None
            for state in positions:
                played = list(self.follow_hints(state))
                assert (played[-1][1] if played else state).solved or facts.needs_luck(
                    variant, level
                )
                assert tier is None or all(0 < hint.tier <= tier for hint, _ in played)
                # A host compares a hint's moves with the legal ones, so they share one spelling.
                for hint, after in played:
                    assert tuple(after.history[-len(hint.moves) :]) == hint.moves

    def test_lessons_alone_finish_from_the_start_and_from_correct_positions(
        self, puzzles: list[Puzzle], variant: str, level: str
    ) -> None:
        game, random, puzzle = self.game, Random(f"{variant} {level}"), puzzles[0]
        needs_luck = game.facts.needs_luck(variant, level) or game.facts.peeks
        truth = [] if needs_luck else list(game.solve(puzzle).moves)
        deduces = game.facts.kind == "deduction"
        if deduces:
            random.shuffle(truth)
        tier = game.grade(puzzle).tier if deduces else None
        right = lessons.right_moves(puzzle, truth)
        # A game in pure Python may have no coach of its own, and then its hints are its lessons.
        is_coached = isinstance(getattr(game.coach, "__self__", None), EngineGame)
        for played in {0, random.below(len(truth) or 1)}:
            state, taught = game.start(puzzle, truth[:played]), set[str]()
            for before, removed, lesson in lessons.follow(game, state, 4 * self.longest_game):
                lessons.check_form(lesson)
                if is_coached:
                    lessons.check_length(lesson)
                state = before.play_all(lesson.moves)
                assert tier is None or 0 < lesson.tier <= tier, lesson.text
                if isinstance(puzzle, GridPuzzle):
                    assert set(lesson.moves) <= right - taught, lesson.text
                    assert set(lesson.removes).isdisjoint([*truth, *removed]), lesson.text
                    taught.update(lesson.moves)
            assert state.solved or needs_luck

    def test_the_latest_edition_is_fair(self) -> None:
        if not self.fair:
            pytest.skip("the game promises no limits on fairness")
        game, latest = self.game, self.game.editions[-1]
        for variant, levels in game.variants_of(latest).items():
            for level in levels:
                puzzle = samples_of(self.name, latest, variant, level, self.samples)[-1]
                assert fairness.strain(game, puzzle, self.trials).is_fair(level), puzzle.id

    def test_each_listed_technique_can_be_looked_for_in_any_puzzle(self, puzzle: Puzzle) -> None:
        if not isinstance(puzzle, GridPuzzle):
            pytest.skip("only grid games list their deductions")
        game: Any = self.game
        moves = game.solve(puzzle).moves
        state = game.start(puzzle, [move for move in moves if not move.endswith("=0")][:-4])
        for technique in set(game.techniques) - {"guess"}:
            assert {step.technique for step in game.deductions(state, technique)} <= {technique}

    def test_effort_is_the_same_in_a_mirror(self) -> None:
        game = self.game
        variant, levels = next(iter(game.variants.items()))
        for level in levels:
            puzzle = samples_of(self.name, game.editions[0], variant, level, self.samples)[0]
            boards = list(self.mirror_images(puzzle.board()))
            if not boards:
                pytest.skip("the suite has no `mirror_images`")
            images = [game.from_dict({"game": self.name, "board": board}) for board in boards]
            assert {image.canonical_key() for image in images} == {puzzle.canonical_key()}
            assert {game.effort(image) for image in images} == {game.effort(puzzle)}

    def test_the_coach_points_out_mistakes_first(self, puzzle: Puzzle) -> None:
        if not isinstance(puzzle, GridPuzzle):
            assert self.game.coach(puzzle).moves == self.game.hint(puzzle).moves
            return
        state, right = self.game.start(puzzle), self.game.solve(puzzle).moves[0]
        place = right.partition("=")[0]
        wrong = next(m for m in state.legal_moves() if m.startswith(f"{place}=") and m != right)
        entered, ruled_out = self.game.coach(state.play(wrong)), self.game.coach(state, [right])
        assert (entered.technique, entered.moves) == ("mistake", (f"{place}=.",))
        assert (ruled_out.technique, ruled_out.moves) == ("mistake", (right,))
        assert self.game.coach(state, [wrong]).technique != "mistake"
        with pytest.raises(seedcore.UnreadableMove):
            self.game.coach(state, ["no move"])

    def test_no_step_contradicts_the_solution(self, puzzles: list[Puzzle]) -> None:
        for puzzle in puzzles:
            grade = self.game.grade(puzzle)
            assert all(step.text and "{" not in step.text for step in grade.steps)
            if isinstance(puzzle, GridPuzzle):
                truth = self.game.solve(puzzle).to_numpy()
                assert len(list(grade.steps)) == sum(grade.techniques.values())
                for step in grade.steps:
                    assert step.places or step.removes
                    for row, col, value in step.places:
                        assert truth[row, col] in (value, puzzle._grows.get(value))
                    assert all(truth[row, col] != value for row, col, value in step.removes)

    def test_hints_come_from_the_phrasebook(self, puzzle: Puzzle) -> None:
        for hint, _ in islice(self.follow_hints(self.game.start(puzzle)), 5):
            assert self.game.phrases.translate(hint, {}).text == hint.text

    def test_a_wrong_entry_is_pointed_out_first(self, puzzle: Puzzle) -> None:
        if self.game.facts.kind != "deduction":
            pytest.skip("only deduction games have wrong entries")
        start = self.game.start(puzzle)
        right = lessons.right_moves(puzzle, self.game.solve(puzzle).moves)
        wrong = [move for move in start.legal_moves() if move not in right]
        for move in (wrong[0], wrong[-1]):
            state = start.play(move)
            hint = self.game.hint(state)
            assert hint.technique == "mistake"
            assert self.game.hint(state.play_all(hint.moves)).technique != "mistake"

"""The checks that every game must pass. They are chosen by its facts, never by its name."""

import io
import json
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import run_state_machine_as_test

import seedcore
from seedcore import Hint, Puzzle, PuzzleError, PuzzleId, Random, State
from seedcore.engine_game import EngineGame
from seedcore.extras import need
from seedcore.game import AnyGame, Game
from seedcore.grid import GridPuzzle
from seedcore.testing import fairness, golden, lessons
from seedcore.testing.attempts import AttemptMachine
from seedcore.testing.strategies import damaged, damaged_data

_QUICK = settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
_SMALL_BUDGET = 20_000


@cache
def _puzzles(name: str, edition: int, variant: str, level: str, count: int) -> list[Puzzle]:
    make = seedcore.game(name).generate_many
    return list(make(count, "TEST", variant=variant, level=level, edition=edition))


@cache
def _golden_ids(name: str) -> set[str]:
    return set(golden.ids(seedcore.game(name)))


def _through_json(data: object) -> Any:
    return json.loads(json.dumps(data))


class Conformance:
    """Subclass this in a game's tests, as ``class TestChess(Conformance): name = "chess"``.

    ``golden.jsonl`` stands beside the subclass's file.
    """

    name: ClassVar[str]
    """The game's id."""
    samples: ClassVar[int] = 2
    """How many puzzles of each variant and level are tried."""
    golden_file: ClassVar[str] = "golden.jsonl"
    longest_game: ClassVar[int] = 5000
    """The most hints that finishing a puzzle may take, or that a game of luck is followed for."""
    fair: ClassVar[bool] = False
    """Whether the latest edition keeps the limits of ``seedcore.testing.fairness``."""
    trials: ClassVar[tuple[str, ...]] = ()
    """The techniques that count as contradictions there, though they have another name."""

    def disguise(self, state: Any, random: Random) -> State[Any]:
        """A state that differs only in what the player cannot see. Games that hide any add this."""
        raise NotImplementedError(f"{self.name} hides information, so its suite needs `disguise`")

    def mirror_images(self, board: dict[str, Any]) -> Iterable[dict[str, Any]]:
        """Reflections of a board that together give all its symmetries. Grid games add this."""
        return ()

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        """Runs each test that takes a level for every level of every variant of every edition."""
        if "level" in metafunc.fixturenames:
            game = seedcore.game(self.name)
            kinds = [
                (edition, variant, level)
                for edition in game.editions
                for variant, levels in game.variants_of(edition).items()
                for level in levels
            ]
            # A subclass's own test may take only the variant and the level.
            if "edition" in metafunc.fixturenames:
                metafunc.parametrize(("edition", "variant", "level"), kinds)
            else:
                pairs = dict.fromkeys(kind[1:] for kind in kinds)
                metafunc.parametrize(("variant", "level"), list(pairs))

    @property
    def game(self) -> AnyGame:
        """The game under test."""
        return seedcore.game(self.name)

    @pytest.fixture
    def puzzles(self, edition: int, variant: str, level: str) -> list[Puzzle]:
        """The samples of one edition, variant and level."""
        return _puzzles(self.name, edition, variant, level, self.samples)

    @pytest.fixture
    def puzzle(self) -> Puzzle:
        """The easiest puzzle of the default variant."""
        variant, levels = next(iter(self.game.variants.items()))
        return _puzzles(self.name, self.game.editions[0], variant, levels[0], self.samples)[0]

    def follow_hints(self, state: State[Any]) -> Iterator[tuple[Hint, State[Any]]]:
        """Each hint, and the position after its moves, until the game is over."""
        hint_for: Callable[..., Hint] = self.game.hint
        options = {"peek": True} if self.game.facts.peeks else {}
        for _ in range(self.longest_game):
            if state.solved or state.lost:
                return
            hint = hint_for(state, **options)
            assert hint.moves
            assert hint.text
            state = state.play_all(hint.moves)
            yield hint, state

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
                assert _through_json(golden.row(self.game, name)) == stored[name]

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
            assert _through_json(grade.to_dict())["level"] == grade.level

    def test_a_call_that_names_no_edition_takes_the_earliest(
        self, variant: str, level: str
    ) -> None:
        game = self.game
        offering = [n for n in game.editions if level in game.variants_of(n).get(variant, ())]
        first = _puzzles(self.name, offering[0], variant, level, self.samples)[0]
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
                    assert set(lesson.moves) <= set(truth) - taught, lesson.text
                    assert set(lesson.removes).isdisjoint([*truth, *removed]), lesson.text
                    taught.update(lesson.moves)
            assert state.solved or needs_luck

    def test_the_latest_edition_is_fair(self) -> None:
        if not self.fair:
            pytest.skip("the game promises no limits on fairness")
        game, latest = self.game, self.game.editions[-1]
        for variant, levels in game.variants_of(latest).items():
            for level in levels:
                puzzle = _puzzles(self.name, latest, variant, level, self.samples)[-1]
                assert fairness.strain(game, puzzle, self.trials).is_fair(level), puzzle.id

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

    def test_effort_is_the_same_in_a_mirror(self) -> None:
        game = self.game
        variant, levels = next(iter(game.variants.items()))
        for level in levels:
            puzzle = _puzzles(self.name, game.editions[0], variant, level, self.samples)[0]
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
                    assert all(truth[row, col] == value for row, col, value in step.places)
                    assert all(truth[row, col] != value for row, col, value in step.removes)

    def test_hints_come_from_the_phrasebook(self, puzzle: Puzzle) -> None:
        for hint, _ in islice(self.follow_hints(self.game.start(puzzle)), 5):
            assert self.game.phrases.translate(hint, {}).text == hint.text

    def test_a_wrong_entry_is_pointed_out_first(self, puzzle: Puzzle) -> None:
        if self.game.facts.kind != "deduction":
            pytest.skip("only deduction games have wrong entries")
        start, right = self.game.start(puzzle), set(self.game.solve(puzzle).moves)
        wrong = [move for move in start.legal_moves() if move not in right]
        for move in (wrong[0], wrong[-1]):
            state = start.play(move)
            hint = self.game.hint(state)
            assert hint.technique == "mistake"
            assert self.game.hint(state.play_all(hint.moves)).technique != "mistake"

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

    def test_round_trips(self, puzzles: list[Puzzle]) -> None:
        game = self.game
        for puzzle in puzzles:
            data = _through_json(puzzle.to_dict())
            assert (data["format"], data["game"], data["id"]) == (1, self.name, puzzle.id)
            copies = [
                game.from_dict(data),
                seedcore.replay(data["id"]),
                pickle.loads(pickle.dumps(puzzle)),
                game.parse(json.dumps(data, indent=2)),
            ]
            assert [(copy, copy.id) for copy in copies] == [(puzzle, puzzle.id)] * len(copies)
            bare = game.from_dict({"game": self.name, "board": data["board"]})
            assert (bare, hash(bare), bare.id, bare.level) == (puzzle, hash(puzzle), None, None)
            assert bare.canonical_key() == puzzle.canonical_key()
            assert game.parse(puzzle.to_line()) == game.parse(puzzle.to_text()) == puzzle

            hint = game.hint(puzzle)
            state = game.start(puzzle).play_all(hint.moves)
            assert _through_json(hint.to_dict())["moves"] == list(hint.moves)
            assert game.restore(_through_json(state.to_dict())) == state
            assert pickle.loads(pickle.dumps(state)) == state
            for picture in (puzzle.to_svg(), state.to_svg(), game.start(puzzle).to_svg(hint=hint)):
                assert ElementTree.fromstring(picture).tag.endswith("svg")

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
    def test_files_read_as_people_save_them(self, puzzle: Puzzle, encoding: str) -> None:
        for form in (puzzle.to_line(), puzzle.to_text(), json.dumps(puzzle.to_dict())):
            text = f"# Caf\xe9 puzzles\n\n{form}\n\n\n{form}\n".replace("\n", "\r\n")
            assert list(self.game.read(io.BytesIO(text.encode(encoding)))) == [puzzle, puzzle]

    @pytest.mark.parametrize("place", [0, 1, 2])
    def test_a_spreadsheets_error_is_no_comment(self, puzzle: Puzzle, place: int) -> None:
        for form in (puzzle.to_line(), json.dumps(puzzle.to_dict())):
            lines = [form, form]
            lines.insert(place, "#REF!")
            found = list(self.game.read(io.StringIO("\n".join(lines)), errors="return"))
            assert "#REF! is a spreadsheet's error" in str(found.pop(place))
            assert found == [puzzle, puzzle]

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
            machine, settings=settings(_QUICK, max_examples=12, stateful_step_count=30)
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

    def test_a_png_is_drawn(self, puzzle: Puzzle) -> None:
        for module in ("resvg_py", "font_roboto"):
            need(module, "testing", "seedcore")
        png = puzzle.to_png(width=120)
        assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 120)

    def test_damaged_puzzles_raise_only_our_errors(self, puzzle: Puzzle) -> None:
        game = self.game
        texts = st.sampled_from([puzzle.to_line(), puzzle.to_text()]).flatmap(damaged)

        @_QUICK
        @given(
            texts | damaged_data(puzzle.to_dict()) | damaged_data(puzzle.board()).map(self._wrap)
        )
        def use(source: object) -> None:
            with suppress(PuzzleError):
                read = game.parse(source)
                assert game.from_dict(_through_json(read.to_dict())) == read
                assert read.to_text()
                assert read.to_svg()
                verbs: list[Callable[..., object]] = [game.count, game.solve, game.grade, game.hint]
                for verb in verbs:
                    with suppress(PuzzleError):
                        verb(read, budget=_SMALL_BUDGET)

        use()

    def _wrap(self, board: object) -> dict[str, object]:
        return {"game": self.name, "board": board}

    def test_damaged_moves_and_answers_raise_only_our_errors(self, puzzle: Puzzle) -> None:
        game, start, solution = self.game, self.game.start(puzzle), self.game.solve(puzzle)
        saved = start.play_all(solution.moves[:2]).to_dict()

        @_QUICK
        @given(
            damaged_data(solution.moves[0]),
            damaged(solution.to_text()) | damaged_data(solution.to_dict()),
            damaged_data(saved["history"]),
        )
        def use(move: Any, answer: object, history: object) -> None:
            with suppress(seedcore.IllegalMove):
                assert len(start.play(move).history) == 1
            with suppress(seedcore.InvalidPuzzle):
                assert _through_json(game.check(puzzle, answer).to_dict())
            with suppress(PuzzleError):
                assert game.restore(saved | {"history": history}).puzzle == puzzle

        use()

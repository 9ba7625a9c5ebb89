"""The settings and samples that the parts of the conformance suite share."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, ClassVar

import pytest
from hypothesis import HealthCheck, settings

import seedcore
from seedcore import Hint, Puzzle, Random, State
from seedcore.game import AnyGame

QUICK = settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@cache
def samples_of(name: str, edition: int, variant: str, level: str, count: int) -> list[Puzzle]:
    """The first puzzles of a kind, made once for all the checks."""
    make = seedcore.game(name).generate_many
    return list(make(count, "TEST", variant=variant, level=level, edition=edition))


def through_json(data: object) -> Any:
    """The data as it comes back from JSON text."""
    return json.loads(json.dumps(data))


class Suite:
    """What a game's subclass of ``Conformance`` may set."""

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

    def format_of(self, board: dict[str, Any]) -> int:
        """The ``format`` that a board is written with. A game with later keys adds this."""
        return 1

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
        return samples_of(self.name, edition, variant, level, self.samples)

    @pytest.fixture
    def puzzle(self) -> Puzzle:
        """The easiest puzzle of the default variant."""
        variant, levels = next(iter(self.game.variants.items()))
        return samples_of(self.name, self.game.editions[0], variant, levels[0], self.samples)[0]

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

    def _wrap(self, board: object) -> dict[str, object]:
        return {"game": self.name, "board": board}

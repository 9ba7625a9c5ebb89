"""Questions and answers for language models, in the shape that reasoning-gym uses."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias, overload

from attrs import evolve, field, frozen

import seedcore
from seedcore import Puzzle, Step, Unsupported
from seedcore.arguments import LARGEST, flag, listed, whole_number
from seedcore.editions import UNNAMED, Choice
from seedcore.errors import quoted
from seedcore.files import replacing
from seedcore.toolkit import games_with, toolkit_of
from seedcore.toolkit.questions import Question
from seedpuzzles.bench import scoring
from seedpuzzles.bench.selection import DEFAULT_SEED, select

__all__ = ["Dataset", "create_dataset", "create_splits", "split_of"]

Entry: TypeAlias = dict[str, Any]

SPLITS = ("train", "validation", "test")


def split_of(puzzle: Puzzle) -> str:
    """The split that a puzzle belongs to, in every data set and every release.

    Its ``canonical_key`` modulo 10 decides: 8 is ``validation``, 9 ``test``, the rest ``train``.
    """
    return SPLITS[max(int(puzzle.canonical_key(), 16) % 10 - 7, 0)]


def _question(game: str) -> Question:
    if (found := toolkit_of(game).question) is None:
        others = listed(games_with("question")) or "none"
        raise Unsupported(f"{game} has no data set; these do: {others}")
    return found


def _sentences(steps: Sequence[Step]) -> list[str]:
    return [text for step in steps for text in (*_sentences(step.reasons), step.text)]


def _step(step: Step) -> dict[str, Any]:
    """With its reasons as sentences: a column of a table cannot nest to any depth."""
    data = step.to_dict() | {"reasons": _sentences(step.reasons)}
    return {key: value for key, value in data.items() if key != "pattern"}


@frozen
class Dataset(Sequence[Entry]):
    """Entries of ``question``, ``answer`` and ``metadata``, put into words as they are read."""

    split: str
    puzzles: tuple[Puzzle, ...] = field(repr=False)
    steps: bool
    """Whether the metadata has the ladder's steps."""
    efforts: tuple[int, ...] | None = field(default=None, repr=False)
    """Each puzzle's effort, if the data set is ordered by it."""

    def by_effort(self) -> "Dataset":
        """The same puzzles from the least effort to the most, each with its ``effort``."""
        efforts = [seedcore.game(puzzle.game).effort(puzzle) for puzzle in self.puzzles]
        order = sorted(range(len(self)), key=efforts.__getitem__)
        puzzles = tuple(self.puzzles[index] for index in order)
        return evolve(self, puzzles=puzzles, efforts=tuple(sorted(efforts)))

    def __len__(self) -> int:
        return len(self.puzzles)

    def __iter__(self) -> Iterator[Entry]:
        return map(self._entry, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        indices = range(len(self))[index]
        return self._entry(indices) if isinstance(indices, int) else [*map(self._entry, indices)]

    def _entry(self, index: int) -> Entry:
        puzzle = self.puzzles[index]
        game = seedcore.game(puzzle.game)
        grade = game.grade(puzzle)
        metadata = {
            "format": scoring.FORMAT,
            "source_dataset": f"seedpuzzles_{puzzle.game}",
            "source_index": index,
            "split": self.split,
            "game": puzzle.game,
            "id": puzzle.id,
            "canonical_key": puzzle.canonical_key(),
            # As text, because Arrow refuses the lists of mixed types in some boards.
            "puzzle": json.dumps(puzzle.to_dict(), separators=(",", ":")),
            "difficulty": {
                "variant": puzzle.variant,
                "level": grade.level,
                "tier": grade.tier,
                "score": grade.score,
                **({"effort": self.efforts[index]} if self.efforts else {}),
            },
            "techniques": list(grade.techniques),
        }
        if self.steps:
            metadata["steps"] = [_step(step) for step in grade.steps]
        question = _question(puzzle.game)
        return {
            "question": "\n\n".join(question.ask(puzzle)),
            "answer": question.answer(puzzle, game.solve(puzzle).to_dict()["rows"]),
            "metadata": metadata,
        }

    def score_answer(self, answer: object, entry: Mapping[str, Any]) -> float:
        """The same as the function ``score_answer``."""
        return scoring.score_answer(answer, entry)

    def save(
        self, path: str | os.PathLike[str], progress: Callable[[], object] | None = None
    ) -> None:
        """Writes JSON Lines. ``progress`` is called after each entry."""
        with replacing(path) as file:
            for entry in self:
                file.write(f"{json.dumps(entry, separators=(',', ':'))}\n".encode())
                if progress:
                    progress()


def create_splits(
    game: str,
    sizes: Mapping[str, int],
    *,
    seed: str | int = DEFAULT_SEED,
    variant: str | None = None,
    levels: str | Sequence[str] | None = None,
    edition: Choice = UNNAMED,
    steps: bool = True,
    workers: int = 1,
    progress: Callable[[], object] | None = None,
) -> dict[str, Dataset]:
    """A data set for each of ``train``, ``validation`` and ``test`` that ``sizes`` names.

    Entries take the levels in turn, by default all of the variant's. No puzzle comes twice, and an
    entry does not depend on any size. ``progress`` is called for each puzzle that is kept.
    """
    _question(seedcore.game(game).name)
    chosen, steps = select(game, seed, variant, levels, edition), flag("steps", steps)
    if not isinstance(sizes, Mapping) or not sizes or not set(sizes) <= set(SPLITS):
        raise Unsupported(f"the splits are {listed(SPLITS)}, each with a size; not {quoted(sizes)}")
    sizes = {split: whole_number(f"the size of {split}", size) for split, size in sizes.items()}
    kept: dict[str, dict[int, Puzzle]] = {split: {} for split in sizes}
    for turn, level in enumerate(chosen.levels):
        places = {split: range(turn, size, len(chosen.levels)) for split, size in sizes.items()}
        stream = chosen.puzzles(level, LARGEST, workers=workers)
        while any(places.values()):
            puzzle = next(stream)
            if free := places.get(split := split_of(puzzle)):
                kept[split][free[0]], places[split] = puzzle, free[1:]
                if progress:
                    progress()
    return {
        split: Dataset(split, tuple(kept[split][index] for index in range(size)), steps)
        for split, size in sizes.items()
    }


def create_dataset(
    game: str,
    size: int = 500,
    *,
    split: str = "train",
    seed: str | int = DEFAULT_SEED,
    variant: str | None = None,
    levels: str | Sequence[str] | None = None,
    edition: Choice = UNNAMED,
    steps: bool = True,
    workers: int = 1,
) -> Dataset:
    """One split of ``create_splits``."""
    return create_splits(
        game,
        {split: size},
        seed=seed,
        variant=variant,
        levels=levels,
        edition=edition,
        steps=steps,
        workers=workers,
    )[split]

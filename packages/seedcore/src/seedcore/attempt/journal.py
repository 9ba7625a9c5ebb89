"""The moves and notes of an attempt, and the way back and forth among them."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from seedcore.errors import IllegalMove
from seedcore.puzzle import State

S = TypeVar("S", bound=State[Any])


class Action(NamedTuple):
    """What one undo takes back."""

    kind: Literal["play", "note"]
    moves: tuple[str, ...]


class Journal(Generic[S]):
    """Keeps only the present state, and replays to go back.

    Each state holds its whole history, so keeping them all would take quadratic memory.
    """

    def __init__(self, start: S, undo_steps: int | None, undo_reveals: bool) -> None:
        self.start = self.state = start
        self.undo_steps, self.undo_reveals = undo_steps, undo_reveals
        self.notes: frozenset[str] = frozenset()
        self.actions: list[Action] = []
        self.done = 0
        """How many of the actions are in force. The others can be redone."""
        self.fixed = 0
        """How many can no longer be undone."""

    def _record(self, action: Action) -> None:
        self.actions[self.done :] = [action]
        self.done += 1

    def play(self, moves: Sequence[str]) -> None:
        """Plays all of the moves, or none."""
        before, after = self.state, self.state.play_all(moves)
        if before.solved and not after.solved:
            raise IllegalMove("the puzzle is already solved")
        self.state, spelled = after, after.history[len(before.history) :]
        if self.undo_steps is None:
            self._record(Action("play", spelled))
        else:
            for move in spelled:
                self._record(Action("play", (move,)))
            self.fixed = max(self.fixed, self.done - self.undo_steps)
        if not self.undo_reveals and after.revealed > before.revealed:
            self.fixed = self.done

    def note(self, moves: Sequence[str]) -> None:
        """Adds the notes that are absent, and removes those that are there."""

        def spell(move: str) -> str:
            # A note can be rubbed out even when its move has become illegal.
            known = isinstance(move, str) and move in self.notes
            return move if known else self.state.play(move).history[-1]

        spelled = tuple(dict.fromkeys(map(spell, moves)))
        self._record(Action("note", spelled))
        self.notes ^= frozenset(spelled)

    def load(self, actions: list[Action]) -> None:
        """Does the actions of a save, which proves each move legal, and each note where it is new.

        Every new state copies the history, so moves wait until a note needs their position.
        """
        waiting: list[str] = []
        proven: set[str] = set()
        for kind, moves in actions:
            if kind == "play":
                waiting += moves
            elif new := [move for move in moves if move not in proven]:
                self.state, waiting = self.state.play_all(waiting), []
                self.note(new)
                proven.update(new)
        self.actions = actions
        self.go_to(len(actions))

    def go_to(self, done: int) -> None:
        """Puts the first ``done`` actions in force."""
        moves: list[str] = []
        notes: set[str] = set()
        for action in self.actions[:done]:
            if action.kind == "play":
                moves += action.moves
            else:
                notes ^= set(action.moves)
        self.state, self.notes, self.done = self.start.play_all(moves), frozenset(notes), done

    def undo(self) -> None:
        """Takes back one action."""
        if self.done == 0:
            raise IllegalMove("there is nothing to undo")
        if self.done > self.fixed:
            return self.go_to(self.done - 1)
        if self.undo_reveals or not self.state.revealed:
            steps = f"{self.undo_steps} step{'s' * (self.undo_steps != 1)}"
            raise IllegalMove(f"{self.start.puzzle.game} allows only {steps} of undo")
        raise IllegalMove("the last move revealed hidden information, and cannot be undone")

    def redo(self) -> None:
        """Does again what was last undone."""
        if self.done == len(self.actions):
            raise IllegalMove("there is nothing to redo")
        self.go_to(self.done + 1)

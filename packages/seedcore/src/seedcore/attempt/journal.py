"""The moves and notes of an attempt, and the way back and forth among them."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from seedcore.attempt import saves
from seedcore.attempt.pencil import Pencil, grid_of
from seedcore.errors import IllegalMove, quoted
from seedcore.puzzle import State

S = TypeVar("S", bound=State[Any])


class Part(NamedTuple):
    """One thing that an action does."""

    kind: str
    """``play`` the moves; ``note`` them, or rub them out; ``rule`` them out; ``allow`` them again;
    or ``fill`` in the notes, which takes no moves."""
    moves: Sequence[str] = ()

    def is_sound(self) -> bool:
        """Whether the kind is known, and has something to do."""
        return self.kind in (("play", "note", "rule", "allow") if self.moves else ("fill",))


Action: TypeAlias = tuple[Part, ...]
"""What one undo takes back."""


def is_plain(action: Action) -> bool:
    """Whether format 1 has the action."""
    return len(action) == 1 and action[0].kind in ("play", "note")


def write_action(action: Action) -> list[Any]:
    """An action in a save: a list of parts, or its one part if it is plain."""
    parts = [[kind, *moves] for kind, moves in action]
    return parts[0] if is_plain(action) else parts


def read_action(saved: object) -> Action:
    """The inverse of ``write_action``."""
    items = saved if isinstance(saved, list) and saved and isinstance(saved[0], list) else [saved]
    words = (saves.texts("an action", item) or [""] for item in items)
    action = tuple(Part(kind, moves) for kind, *moves in words)
    if not all(map(Part.is_sound, action)):
        raise ValueError(f"{quoted(saved)} is not an action")
    return action


class Journal(Generic[S]):
    """Keeps only the present state, and replays to go back.

    A state may hold a copy of its history, so keeping them all could take quadratic memory.
    """

    def __init__(self, start: S, undo_steps: int | None, undo_reveals: bool) -> None:
        self.start = self.state = start
        self.undo_steps, self.undo_reveals = undo_steps, undo_reveals
        self.pencil = Pencil()
        self.actions: list[Action] = []
        self.done = 0
        """How many of the actions are in force. The others can be redone."""
        self.fixed = 0
        """How many can no longer be undone."""
        self.helped = False
        """Whether the player went on after seeing what a finished game shows."""
        self.undid_loss = False
        """Whether a loss was undone, in a game that hides things. Losing may have shown them."""

    def _record(self, *parts: Part) -> None:
        """Records the parts that have something to do, and does those that are not moves."""
        self.helped |= self.undid_loss
        action = tuple(filter(Part.is_sound, parts))
        self.actions[self.done :] = [action]
        self.done += 1
        for part in action:
            if part.kind != "play":
                self.pencil.apply(*part)

    def play(self, moves: Sequence[str], *also: Part) -> None:
        """Plays all of the moves, or none. The parts ``also`` are undone with them."""
        before, after = self.state, self.state.play_all(moves)
        if before.solved and not after.solved:
            raise IllegalMove("the puzzle is already solved")
        self.state, spelled = after, after._moves_since(before)
        if self.undo_steps is None:
            self._record(Part("play", spelled), *also)
        else:
            for move in spelled:
                self._record(Part("play", (move,)))
            self.fixed = max(self.fixed, self.done - self.undo_steps)
        if not self.undo_reveals and after.revealed > before.revealed:
            self.fixed = self.done

    def note(self, moves: Sequence[str]) -> None:
        """Adds the notes that are absent, and removes those that are there."""

        def spell(move: str) -> str:
            # A note can be rubbed out even when its move has become illegal.
            known = isinstance(move, str) and move in self.pencil.own
            return move if known else self.state.play(move)._moves_since(self.state)[-1]

        def kind_of(move: str) -> str:
            if move not in candidates:
                return "note"
            return "allow" if move in self.pencil.removed else "rule"

        candidates = self.pencil.candidates(self.state)
        by_kind: dict[str, list[str]] = {"note": [], "rule": [], "allow": []}
        for move in dict.fromkeys(map(spell, moves)):
            by_kind[kind_of(move)].append(move)
        self._record(*map(Part._make, by_kind.items()))

    def fill(self) -> None:
        """Records nothing if the notes are filled already, and no others were written since."""
        if not self.pencil.filled or self.pencil.own:
            self._record(Part("fill"))

    def load(self, actions: list[Action]) -> None:
        """Does the actions of a save, which proves each move legal, and each note where it is new.

        A new state may copy the history, so moves wait until a note needs their position.
        """
        waiting: list[str] = []
        proven: set[str] = set()
        for kind, moves in chain.from_iterable(actions):
            if kind == "play":
                waiting += moves
            elif kind != "note":
                if not grid_of(self.start):
                    raise ValueError(f"{self.start.puzzle.game} has no candidates")
                # Not all of them are moves: Trigon rules out triples.
                self.start.puzzle._places.marks(moves)
            elif new := [move for move in moves if move not in proven]:
                self.state, waiting = self.state.play_all(waiting), []
                for move in new:
                    self.state.play(move)
                proven.update(new)
        self.actions = actions
        self.go_to(len(actions))

    def go_to(self, done: int) -> None:
        """Puts the first ``done`` actions in force."""
        played: list[str] = []
        pencil = Pencil()
        for kind, moves in chain.from_iterable(self.actions[:done]):
            if kind == "play":
                played += moves
            else:
                pencil.apply(kind, moves)
        self.undid_loss |= self.state.lost and self.state.revealed > 0
        self.state, self.pencil, self.done = self.start.play_all(played), pencil, done

    def undo(self, done: int) -> None:
        """Takes back all but the first ``done`` actions."""
        if done < 0:
            raise IllegalMove("there is nothing to undo")
        if done >= self.fixed:
            return self.go_to(done)
        if self.undo_reveals or not self.state.revealed:
            steps = f"{self.undo_steps} step{'s' * (self.undo_steps != 1)}"
            raise IllegalMove(f"{self.start.puzzle.game} allows only {steps} of undo")
        raise IllegalMove("the last move revealed hidden information, and cannot be undone")

    def rewind(self, kept: int) -> None:
        """Takes back as few actions as leave at most ``kept`` moves."""
        done, left = self.done, len(self.state.history)
        while left > kept:
            done -= 1
            left -= sum(len(moves) for kind, moves in self.actions[done] if kind == "play")
        self.undo(done)

    def redo(self) -> None:
        """Does again what was last undone."""
        if self.done == len(self.actions):
            raise IllegalMove("there is nothing to redo")
        self.go_to(self.done + 1)

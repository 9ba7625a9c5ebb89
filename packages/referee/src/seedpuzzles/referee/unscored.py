"""Play that does not count: guests, practice and released answers."""

import json
from collections.abc import Sequence
from typing import Any

from seedcore import IllegalMove, InvalidPuzzle, State
from seedcore.grid import GridState
from seedcore.pictured import to_hint
from seedcore.results import Mark
from seedpuzzles.referee import times
from seedpuzzles.referee.context import Context
from seedpuzzles.referee.errors import Conflict, Forbidden, Invalid
from seedpuzzles.referee.records import Advice, Answer, Board, Coaching, Feedback, Player, Visitor
from seedpuzzles.referee.scored import Scored
from seedpuzzles.referee.shelf import PRACTICE, Shelf, Stored
from seedpuzzles.referee.sightings import Sightings


class Unscored:
    """Needs no account, has no clock and never touches a streak."""

    def __init__(self, context: Context, shelf: Shelf, scored: Scored) -> None:
        self._context, self._shelf, self._scored = context, shelf, scored
        self._sightings = Sightings(context)

    def _playable(self, key: str, visitor: Visitor | None) -> tuple[Stored, int]:
        self._context.limit_guest(visitor)
        stored, now = self._shelf.opened(key), self._context.now()
        if now >= stored.window.released and stored not in self._shelf.practice(now):
            raise Forbidden(f"practice has the last {PRACTICE} released puzzles only", "too_old")
        return stored, now

    def fetch(
        self, key: str, visitor: Visitor | None = None, player: Player | None = None
    ) -> Board:
        """The board of a puzzle that has opened, up to its last day in practice.

        While it can be scored, this is recorded against the ``visitor``; and with a ``player`` it
        is ``Scored.start``, since nobody who is signed in sees it off the clock.
        """
        stored, now = self._playable(key, visitor)
        if now < stored.window.closes:
            if player is not None:
                return self._scored.start(player, key, visitor)
            self._sightings.by_guest(stored, visitor, now)
        return stored.board(now, None)

    def check(self, key: str, answer: object, visitor: Visitor | None = None) -> Feedback:
        """What the rules say of an answer, as often as asked, once the puzzle has closed.

        Before that the answer is not even read, so that no error and no delay depends on it.
        """
        stored, now = self._playable(key, visitor)
        if now < stored.window.closes:
            raise Forbidden(
                "that puzzle can still be scored: unscored answers are checked from "
                + times.spell(stored.window.closes),
                "still_scored",
            )
        verdict = stored.check(answer)
        position = stored.position(answer)
        candidates: list[Mark] = getattr(position, "candidates", list)()
        faults = [fault.to_dict() for fault in verdict.faults]
        marks, used = list(map(list, candidates)), getattr(position, "used", [])
        return Feedback(verdict.solved, verdict.complete, faults, marks, used)

    def _practised(
        self, key: str, entries: object, visitor: Visitor | None
    ) -> tuple[Stored, State[Any]]:
        """A position that may be helped. Before the release the entries are not even read."""
        stored, now = self._playable(key, visitor)
        _refuse_unreleased(stored, now, "hints are given")
        try:
            state = stored.game.start(stored.bare, entries)
        except (InvalidPuzzle, IllegalMove) as error:
            raise Invalid(f"the entries cannot be read: {error}", "malformed_answer") from None
        if state.solved:
            raise Conflict("the puzzle is solved, and has no next move", "already_solved")
        return stored, state

    def hint(self, key: str, entries: object = (), visitor: Visitor | None = None) -> Advice:
        """A next move and its reason, in a practice puzzle, by the ladder of its edition."""
        stored, state = self._practised(key, entries, visitor)
        hint = stored.game.hint(stored.game.start(stored.with_id, state.history))
        return Advice(hint.to_dict(), state.to_svg(hint=hint))

    def coach(
        self,
        key: str,
        entries: object = (),
        removed: Sequence[str] = (),
        visitor: Visitor | None = None,
    ) -> Coaching:
        """One deduction in a practice puzzle. ``removed`` lists the moves that are ruled out.

        It has all of the lesson's stages, so a lesson counts once against the limit on requests.
        """
        stored, state = self._practised(key, entries, visitor)
        try:
            lesson = stored.game.coach(stored.game.start(stored.with_id, state.history), removed)
        except (InvalidPuzzle, IllegalMove) as error:
            raise Invalid(f"removed cannot be read: {error}", "malformed_answer") from None
        # Someone else's game may draw only hints.
        on_grid = isinstance(state, GridState)
        labels: dict[str, Any] = {"coordinates": True} if on_grid else {}
        options: dict[str, Any] = labels | {"removed": removed} if on_grid else {}
        frames = [state.to_svg(hint=to_hint(frame), **options) for frame in lesson.frames]
        return Coaching(lesson.to_dict(), stored.bare.to_svg(**labels), frames)

    def answer(self, key: str) -> Answer:
        """A released puzzle's id and solution, however old it is."""
        stored, now = self._shelf.opened(key), self._context.now()
        _refuse_unreleased(stored, now, "the answer is released")
        return Answer(stored.listing(now), json.loads(stored.data), json.loads(stored.solution))


def _refuse_unreleased(stored: Stored, now: int, what: str) -> None:
    if now < stored.window.released:
        raise Forbidden(f"{what} from {times.spell(stored.window.released)}", "not_released")

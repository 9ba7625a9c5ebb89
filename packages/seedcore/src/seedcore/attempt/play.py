"""The attempt: a journal, a timer and an account of hints, kept in step."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar, cast

from attrs import asdict

from seedcore import registry, svg
from seedcore.arguments import flag, whole_number
from seedcore.attempt import saves, timer, typed
from seedcore.attempt.hints import HintAccount, HintPolicy, lesson_key, position
from seedcore.attempt.journal import Journal, Part, is_plain, read_action, write_action
from seedcore.attempt.pencil import grid_of
from seedcore.attempt.share import share_text
from seedcore.attempt.stats import Outcome
from seedcore.attempt.timer import Clock, Stopwatch
from seedcore.days import from_epoch
from seedcore.deadlines import time_limit
from seedcore.errors import IllegalMove, InvalidPuzzle, UnreadableMove, Unsupported, quoted
from seedcore.game import AnyGame
from seedcore.lessons import Lesson
from seedcore.pictured import Shown
from seedcore.puzzle import FORMAT, Puzzle, State
from seedcore.results import Hint, Step

if TYPE_CHECKING:  # With the default, a restored attempt needs no annotation.
    import typing_extensions

    P = typing_extensions.TypeVar("P", bound=Puzzle, default=Puzzle)
else:
    P = TypeVar("P", bound=Puzzle)
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class _PuzzleWith(Protocol[T_co]):
    """With the next, this leads a type checker from an attempt's puzzle to its type of state."""

    @property
    def _state(self) -> T_co: ...


class _AttemptWith(Protocol[T_co]):
    _journal: Any

    @property
    def puzzle(self) -> _PuzzleWith[T_co]: ...


class Attempt(Generic[P]):
    """One player's go at a puzzle of any installed game.

    With ``undo_reveals=False``, a move that showed something hidden cannot be taken back. Pass
    ``helped=True`` if the player has seen the solution. A call that is refused raises
    ``IllegalMove`` and changes nothing. It is not for two threads at once.
    """

    def __init__(
        self,
        puzzle: P,
        *,
        clock: Clock = time.time,
        hints: HintPolicy | None = None,
        undo_reveals: bool = True,
        helped: bool = False,
    ) -> None:
        if not isinstance(puzzle, Puzzle):
            raise InvalidPuzzle(f"an attempt needs a puzzle, not {quoted(puzzle)}")
        if not callable(clock):
            raise Unsupported(f"a clock is a function that gives the time, not {quoted(clock)}")
        if not isinstance(hints, HintPolicy | None):
            raise Unsupported(f"hints must be a HintPolicy, not {quoted(hints)}")
        game: AnyGame = registry.game(puzzle.game)
        self._journal: Journal[State[P]] = Journal(
            game.start(puzzle), game.facts.undo_steps, flag("undo_reveals", undo_reveals)
        )
        self._journal.helped = flag("helped", helped)
        self._clock, self._timer = clock, Stopwatch()
        self._hints = HintAccount(hints or HintPolicy())
        self._given: object = None
        """The last lesson that was given, which ``accept`` need not find again."""
        self._paused = self._gave_up = False
        self._finished_at: int | None = None
        self._settle(timer.read(clock))

    @property
    def puzzle(self) -> P:
        """The puzzle. Like ``state``, it is for the host: it holds what the player may not see."""
        return self._journal.state.puzzle

    @property
    def state(self: _AttemptWith[T]) -> T:
        """The position, paused or not."""
        return cast("T", self._journal.state)

    @property
    def notes(self) -> list[str]:
        """The moves that are pencilled in, sorted."""
        return sorted(self._journal.pencil.notes(self.state))

    @property
    def removed(self) -> list[str]:
        """What is ruled out, sorted: by accepted lessons, and by rubbing out filled notes."""
        return sorted(self._journal.pencil.removed)

    @property
    def can_fill_notes(self) -> bool:
        """Whether the game has candidates to fill in: a grid with more than two values."""
        grid = grid_of(self.state)
        return grid is not None and len(grid.puzzle.values) > 2

    @property
    def notes_filled(self) -> bool:
        """Whether ``fill_notes`` is in force."""
        return self._journal.pencil.filled

    @property
    def solved(self) -> bool:
        """Whether the game is won."""
        return self.state.solved

    @property
    def finished(self) -> bool:
        """Whether the game is won, lost or given up. Undoing the last move reopens it."""
        return self._finished_at is not None

    @property
    def gave_up(self) -> bool:
        """Whether ``give_up`` ended the attempt."""
        return self._gave_up

    @property
    def helped(self) -> bool:
        """Whether the player has played on after a loss, or after seeing the solution.

        Such a win sets no time and ends a streak. Hints are counted apart, in ``hints_used``.
        """
        return self._journal.helped

    @property
    def paused(self) -> bool:
        """Whether the timer is stopped and the board hidden."""
        return self._paused

    @property
    def elapsed(self) -> float:
        """The seconds of play since the first move or note."""
        return self._timer.read(timer.read(self._clock)) / 1000

    @property
    def can_undo(self) -> bool:
        """Whether ``undo`` would work."""
        return self._in_play() and self._journal.done > self._journal.fixed

    @property
    def can_redo(self) -> bool:
        """Whether ``redo`` would work."""
        return self._in_play() and self._journal.done < len(self._journal.actions)

    @property
    def hints_used(self) -> int:
        """How many different hints and lessons were given."""
        return len(self._hints.positions)

    @property
    def hint_wait(self) -> float:
        """The seconds that a new hint would take to unlock, or 0. Asking starts the wait."""
        return self._hints.wait(position(self.state), timer.read(self._clock))

    @property
    def rewards(self) -> int:
        """How many granted rewards are unspent."""
        return self._hints.rewards

    @property
    def outcome(self) -> Outcome | None:
        """How the attempt ended; None while it goes on."""
        if self._finished_at is None:
            return None
        puzzle = self.puzzle
        return Outcome(
            game=puzzle.game,
            variant=puzzle.variant,
            level=puzzle.level,
            day=puzzle.day,
            won=self.solved,
            seconds=self._timer.counted / 1000,
            hints=self.hints_used,
            helped=self.helped and self.solved,
            finished_at=from_epoch(self._finished_at / 1000),
        )

    def _in_play(self) -> bool:
        return not (self._paused or self._gave_up)

    def _settle(self, now: int) -> None:
        over = self._gave_up or self.state.solved or self.state.lost
        if over != self.finished:
            self._finished_at = now if over else None
        self._timer.run(now, bool(self._journal.actions) and not (over or self._paused))

    @contextmanager
    def _turn(self) -> Iterator[int]:
        """Something that the player does at the board, and its time."""
        if not self._in_play():
            raise IllegalMove(f"the attempt is {'given up' if self._gave_up else 'paused'}")
        now = timer.read(self._clock)
        yield now
        self._settle(now)

    def read_moves(self, text: str, *more: str) -> tuple[str, ...]:
        """What ``play`` would play, in the standard spelling. Nothing changes."""
        with self._turn():
            return typed.read_moves(self.state, (text, *more), self._journal.undo_reveals)

    def play(self, move: str, *more: str) -> None:
        """Plays one move, or several that stand or fall together and are undone as one.

        They may be written as people type them, such as ``B3 7`` or ``r1c1-r1c5=1, r2c1=0``.
        """
        with self._turn():
            try:
                self._journal.play((move, *more))
            except UnreadableMove:
                if typed.is_plain(self.state, (move, *more)):
                    raise
            else:
                return
            self._journal.play(self.read_moves(move, *more))

    def note(self, move: str, *more: str) -> None:
        """Pencils in legal moves, such as ``r3c5=7`` or ``E3 147``, or rubs out those there."""
        with self._turn():
            with suppress(UnreadableMove):
                self._journal.note((move, *more))
                return
            texts = (typed.read_notes(self.state, text) for text in (move, *more))
            self._journal.note([note for notes in texts for note in notes])

    def fill_notes(self) -> None:
        """Makes the notes all the candidates that are not ruled out. They then follow the entries.

        From then on, a note that is rubbed out counts as ruled out.
        """
        if not self.can_fill_notes:
            raise Unsupported(f"{self.puzzle.game} has no notes to fill in")
        with self._turn():
            self._journal.fill()

    def undo(self) -> None:
        """Takes back the last call of ``play``, ``note``, ``accept`` or ``fill_notes``."""
        with self._turn():
            self._journal.undo(self._journal.done - 1)

    def rewind(self, kept: int) -> None:
        """Undoes until at most ``kept`` moves of ``state.history`` are left, or else not at all."""
        with self._turn():
            self._journal.rewind(whole_number("kept", kept))

    def redo(self) -> None:
        """Does again what was undone, if nothing was played or noted since."""
        with self._turn():
            self._journal.redo()

    def pause(self) -> None:
        """Stops the timer and hides the board."""
        now, self._paused = timer.read(self._clock), True
        self._settle(now)

    def resume(self) -> None:
        """Ends a pause, if there is one."""
        now, self._paused = timer.read(self._clock), False
        self._settle(now)

    def give_up(self) -> None:
        """Ends the attempt for good, as a loss."""
        if self.solved:
            raise IllegalMove("the puzzle is already solved")
        now, self._gave_up, self._paused = timer.read(self._clock), True, False
        self._settle(now)

    def again(self) -> Self:
        """A new attempt at the same puzzle, with the same settings and the unspent rewards.

        It is ``helped`` if this one was, or has ended. Otherwise it keeps the time and the hints,
        as undoing every move would.
        """
        journal, hints = self._journal, self._hints
        helped = self.helped or self.finished or journal.undid_loss
        new = type(self)(
            self.puzzle,
            clock=self._clock,
            hints=hints.policy,
            undo_reveals=journal.undo_reveals,
            helped=helped,
        )
        new._hints.rewards = hints.rewards
        if not helped:
            new._hints.positions = list(hints.positions)
            new._timer.counted = self._timer.read(timer.read(self._clock))
        return new

    def hint(
        self, *, budget: int | None = None, seconds: float | None = None, peek: bool = False
    ) -> Hint:
        """The game's hint, not yet played. If the policy asks for a wait, raises ``HintLocked``.

        A hint that fails costs nothing. ``peek`` is for games whose ``facts.peeks`` is true.
        """
        game = registry.game(self.puzzle.game)
        if peek and not game.facts.peeks:
            raise Unsupported(f"the hints of {game.name} cannot peek")
        find: Callable[..., Hint] = game.hint
        options = {"peek": True} if peek else {}

        def ask(state: State[Any]) -> Hint:
            with time_limit(seconds):  # A third party's own ``hint`` may take no ``seconds``.
                return find(state, budget=budget, **options)

        return self._consult(ask, self.finished)

    def consult(self, ask: Callable[[Any], T]) -> T:
        """Any other help on the position, even a lost one, for the price of its hint.

        ``ask`` takes the state, as ``klondike.winnability`` does.
        """
        return self._consult(ask, self.solved)

    def _consult(self, ask: Callable[[Any], T], over: bool) -> T:
        """``over`` says that there is no help to give, which comes before what it would cost."""
        with self._turn() as now:
            if over:
                raise IllegalMove(f"the puzzle is already {'solved' if self.solved else 'lost'}")
            self._hints.admit(key := position(self.state), now)
            answer = ask(self.state)
            self._hints.charge(key, now)
        return answer

    def coach(self, *, budget: int | None = None, seconds: float | None = None) -> Lesson:
        """The next lesson, from the entries and ``removed``.

        It counts as one hint, however often it is asked for, and may raise ``HintLocked``.
        """
        game = registry.game(self.puzzle.game)
        with self._turn() as now:
            with time_limit(seconds):
                lesson = game.coach(self.state, self.removed, budget=budget)
            self._give(lesson, now)
        return lesson

    def _stamp(self, lesson: Lesson) -> object:
        return position(self.state), lesson.moves, lesson.removes

    def _give(self, lesson: Lesson, now: int) -> None:
        if not self._hints.paid(position(self.state)):  # Its hint holds all of its lessons.
            self._hints.admit(key := lesson_key(self.state, lesson), now)
            self._hints.charge(key, now)
        self._given = self._stamp(lesson)

    def accept(self, lesson: Lesson) -> None:
        """Plays a lesson's moves and rules out its removes. They are undone as one.

        A deduction that ``coach`` gave can be accepted while any of it is left to do. Any other
        lesson must be the one that is due.
        """
        if not isinstance(lesson, Lesson):
            raise Unsupported(f"accept takes a lesson of coach, not {quoted(lesson)}")
        state, removed, stamp = self.state, self.removed, self._stamp(lesson)
        on_grid = grid_of(state) is not None
        open_moves = set(state.legal_moves() if on_grid else lesson.moves)
        moves = [move for move in lesson.moves if move in open_moves]
        removes = [move for move in lesson.removes if move not in removed]
        stale = IllegalMove("the lesson is not for this position: ask the coach again")
        with self._turn() as now:
            if self.finished or not (moves or removes):
                raise stale
            if stamp != self._given and not (
                on_grid and self._hints.paid(lesson_key(state, lesson))
            ):
                if stamp != self._stamp(registry.game(self.puzzle.game).coach(state, removed)):
                    raise stale
                self._give(lesson, now)
            mended = [move for move in moves if move in removed]
            self._journal.play(moves, Part("rule", removes), Part("allow", mended))

    def share_text(self) -> str:
        """One line on the puzzle and the result, which gives nothing away."""
        return share_text(registry.game(self.puzzle.game), self)

    def grant_reward(self, count: int = 1) -> None:
        """Lets the player skip ``count`` waits for a hint. What earns one is up to the host."""
        self._hints.rewards += whole_number("count", count, 1, 10_000)

    def view(self) -> dict[str, Any]:
        """What the player may see, as JSON data. In a pause, ``board`` and ``notes`` are None."""
        shown = ("paused", "finished", "solved", "helped", "elapsed", "can_undo", "can_redo")
        return {
            "format": FORMAT,
            "game": self.puzzle.game,
            "board": None if self._paused else self.state.view(),
            "notes": None if self._paused else self.notes,
        } | {name: getattr(self, name) for name in (*shown, "hints_used", "hint_wait", "rewards")}

    def move_help(self) -> str:
        """A few sentences that tell a player how to type this game's moves."""
        return typed.notation_of(self.state).help(self.state)

    def to_text(self, *, coordinates: bool = False) -> str:
        """The board as text, unless paused. ``coordinates`` adds the labels that moves use."""
        if self._paused:
            return "Paused"
        state = self.state
        labelled = flag("coordinates", coordinates)
        return typed.notation_of(state).board(state) if labelled else state.to_text()

    def to_svg(self, *, hint: Shown | None = None, **options: Any) -> str:
        """The board as an SVG image, unless paused, with the options of the state's ``to_svg``.

        Grid games show the notes in empty cells, or the candidates that a lesson reasons from.
        """
        if self._paused:
            cover = svg.Drawing(320, 320, "Paused")
            cover.text(160, 160, "Paused", 32, fill=svg.PENCIL)
            return cover.to_svg(theme=options.get("theme", "light"))
        if self.removed and (isinstance(hint, Lesson | Step) or options.get("candidates")):
            options.setdefault("removed", self.removed)
        return self.state._svg_with_notes(self.notes, hint, **options)

    def to_png(
        self, *, hint: Shown | None = None, width: int | None = None, **options: Any
    ) -> bytes:
        """The same as a PNG image. Needs the ``png`` extra."""
        return svg.to_png(self.to_svg(hint=hint, **options), width=width)

    def to_dict(self) -> dict[str, Any]:
        """The whole attempt as JSON data, with what is hidden from the player."""
        journal, now = self._journal, timer.read(self._clock)
        self._timer.read(now)
        self._hints.waited.read(now)
        content = {
            "puzzle": self.puzzle.to_dict(),
            "actions": list(map(write_action, journal.actions)),
            "done": journal.done,
            "fixed": journal.fixed,
            "undo_reveals": journal.undo_reveals,
            "paused": self._paused,
            "gave_up": self._gave_up,
            "finished_at": self._finished_at,
            "timer": asdict(self._timer),
            "hints": asdict(self._hints),
        }
        if self.helped:
            return saves.seal("attempt", content | {"helped": True}, 2)
        is_simple = self.puzzle._format == 1 and all(map(is_plain, journal.actions))
        return saves.seal("attempt", content, 1 if is_simple else 2)

    def save(self) -> str:
        """The whole attempt as one line of JSON. Unless paused, its timer runs on meanwhile."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    @classmethod
    def restore(cls, save: Mapping[str, Any] | str | bytes, *, clock: Clock = time.time) -> Self:
        """The inverse of ``save`` and of ``to_dict``. Raises ``DamagedSave``."""
        data = saves.unseal("attempt", save)
        with saves.damage_reported():
            name = data["puzzle"]["game"]
        game: AnyGame = registry.game(name)  # A game that is not installed is no damage.
        with saves.damage_reported():
            puzzle, policy = game.from_dict(data["puzzle"]), HintPolicy(**data["hints"]["policy"])
            undo_reveals = flag("undo_reveals", data["undo_reveals"])
        attempt = cls(puzzle, clock=clock, hints=policy, undo_reveals=undo_reveals)
        with saves.damage_reported():
            attempt._load(data)
        attempt._settle(timer.read(clock))
        return attempt

    def _load(self, data: Mapping[str, Any]) -> None:
        journal, hints = self._journal, data["hints"]
        journal.load([read_action(item) for item in data["actions"]])
        journal.go_to(whole_number("done", data["done"], 0, journal.done))
        journal.fixed = whole_number("fixed", data["fixed"], 0, journal.done)
        journal.helped = flag("helped", data.get("helped", False))
        self._paused, self._gave_up = (flag(name, data[name]) for name in ("paused", "gave_up"))
        self._finished_at = _instant("finished_at", data["finished_at"])
        self._timer, self._hints.waited = _stopwatch(data["timer"]), _stopwatch(hints["waited"])
        self._hints.positions = saves.texts("positions", hints["positions"])
        self._hints.rewards = whole_number("rewards", hints["rewards"])

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<{self.puzzle.game} attempt after {len(self.state.history)} moves>"

    def _repr_svg_(self) -> str:
        return self.to_svg()


def _instant(name: str, value: object) -> int | None:
    return None if value is None else whole_number(name, value, 0, timer.LAST_INSTANT)


def _stopwatch(data: Mapping[str, Any]) -> Stopwatch:
    return Stopwatch(whole_number("counted", data["counted"]), _instant("since", data["since"]))

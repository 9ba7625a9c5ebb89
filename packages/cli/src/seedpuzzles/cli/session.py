"""One game in a terminal: what each typed line does, and what is said in reply."""

import shutil
import textwrap
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

import seedcore
from seedcore import Attempt, IllegalMove, Lesson, PuzzleError, UnreadableMove, Unsupported
from seedcore.grid import EdgePuzzle
from seedpuzzles.cli import wording

_ALIASES = {"?": "help", "h": "hint", "coach": "hint", "accept": "ok", "n": "note", "z": "undo"}
_ALIASES |= {"q": "quit", "exit": "quit", "win": "win?"}
_WIDEST, _MOST_LISTED = 100, 12


def say(*paragraphs: str, indent: str = "") -> None:
    """Prints sentences, wrapped to the terminal."""
    width = max(20, min(shutil.get_terminal_size().columns - 1, _WIDEST))
    for line in "\n".join(filter(None, paragraphs)).splitlines():
        print(textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False))


def _told(verb: str, moves: Sequence[str]) -> str:
    if len(moves) > _MOST_LISTED:
        return f"{verb} {len(moves)} moves, from {moves[0]} to {moves[-1]}"
    return f"{verb} {', '.join(moves)}" if moves else ""


class Session:
    """A player at one attempt. The docstring of each command's method is its line of help."""

    def __init__(self, attempt: Attempt[Any]) -> None:
        self.attempt = attempt
        self.game: Any = seedcore.game(attempt.puzzle.game)
        self.is_over = False
        self._lesson: Lesson | None = None
        self._stages: list[str] = []
        """What is still to be told of the open lesson."""
        self._deduces = self.game.facts.kind == "deduction"
        self._commands: dict[str, Callable[..., None]] = {"hint": self._hint, "ok": self._accept}
        if self._deduces:
            self._commands["note"] = self._note
        if attempt.can_fill_notes:
            self._commands["fill"] = self._fill
        if hasattr(self.game, "last_winnable"):
            self._commands |= {"win?": self._ask_if_winnable, "back": self._go_back}
        self._commands |= {"undo": self._undo, "redo": self._redo, "board": self._show}
        self._commands |= {"rules": self._rules, "help": self._help}
        self._commands |= {"give up": self._give_up, "quit": self._quit}

    def begin(self) -> None:
        """Shows the puzzle, and how to play it."""
        say(" ".join(filter(None, (self.game.facts.title, self.attempt.puzzle.id))))
        if not self.attempt.state.history:
            self._rules()
        self._show()
        if not self.is_over:
            say(self.attempt.move_help(), "Type hint for the coach, or help for more.")

    def take(self, line: str) -> None:
        """Does what a line says. A line that is refused changes nothing."""
        said = " ".join(line.lower().split())
        word, _, rest = said.partition(" ")
        try:
            if not said:
                self._go_on()
            elif _ALIASES.get(word, word) == "note" and self._deduces:
                self._note(rest)
            elif command := self._commands.get(_ALIASES.get(said, said)):
                command()
            else:
                self._play(line)
        except UnreadableMove as error:
            advice = " Type help for the commands." if said.replace(" ", "").isalpha() else ""
            say(f"Not done: {error}.{advice}")
        except PuzzleError as error:
            say(f"Not done: {error}.")

    def _changed(self, *news: str) -> None:
        self._lesson = None
        self._show(*news)

    def _show(self, *news: str) -> None:
        """Shows the board again."""
        attempt = self.attempt
        print(f"\n{attempt.to_text(coordinates=True)}\n")
        if self._deduces and not attempt.finished:
            self._show_notes()
        say(*news)
        self.is_over = attempt.solved or attempt.gave_up
        if self._deduces and not self.is_over:
            say(
                *(fault.text for fault in self.game.check(attempt.puzzle, attempt.state).faults[:3])
            )
        elif attempt.finished and not self.is_over:
            say("The game is lost. Type undo or quit.")

    def _show_notes(self) -> None:
        erasable = set(self.attempt.state.legal_moves())
        notes = wording.by_place(note for note in self.attempt.notes if not note.endswith("."))
        places = sorted((p for p in notes if f"{p}=." not in erasable), key=wording.reading_order)
        for row, in_row in groupby(places, lambda place: place.partition("c")[0]):
            listed = "  ".join(f"{place[len(row) :]}:{notes[place]}" for place in in_row)
            say(f"Notes {row}  {listed}", indent=" " * 10)

    def _play(self, line: str) -> None:
        before = len(self.attempt.state.history)
        self.attempt.play(line)
        self._changed(self._played(before))

    def _played(self, before: int) -> str:
        """Says how the moves were read."""
        return _told("Played", self.attempt.state.history[before:])

    def _hint(self) -> None:
        """Says where to look. Enter then gives the reason, and then the move."""
        if self._lesson is None:
            lesson = self._lesson = self.attempt.coach()
            first, *frames = wording.reasons(lesson)
            reason = "\n".join([*self._candidates(lesson), first])
            self._stages = [lesson.nudge, reason, *frames, wording.result(lesson)]
        say(self._stages.pop(0) if self._stages else wording.result(self._lesson), indent="  ")
        say("(Enter for more)" if self._stages else "(Enter or ok does it for you)")

    def _candidates(self, lesson: Lesson) -> list[str]:
        """What the lesson's cells may still hold, which the board does not show."""
        attempt = self.attempt
        rests_on_them = lesson.removes or attempt.removed
        if not (attempt.can_fill_notes and rests_on_them) or lesson.technique == "mistake":
            return []
        state: Any = attempt.state
        frames = lesson.frames
        cells = {mark[:2] for one in frames for mark in one.pattern + one.places + one.removes}
        if not isinstance(state.puzzle, EdgePuzzle):  # There, marks are sides and cells are not.
            cells.update(lesson.cells, *(frame.cells for frame in frames))
        moves = state.puzzle._places.moves(m for m in state.candidates() if m[:2] in cells)
        left = wording.by_place(set(moves) - set(attempt.removed))
        listed = "  ".join(
            f"{place}:{left[place]}" for place in sorted(left, key=wording.reading_order)
        )
        return [f"Candidates  {listed}"] if left else []

    def _go_on(self) -> None:
        if self._lesson is None:
            self._show()
        elif self._stages:
            self._hint()
        else:
            self._accept()

    def _accept(self) -> None:
        """Does what the lesson says."""
        lesson, self._lesson = self._lesson, None
        if lesson is None:
            raise IllegalMove("there is no lesson to follow, so type hint first")
        before = len(self.attempt.state.history)
        self.attempt.accept(lesson)
        self._changed(
            self._played(before),
            _told("Ruled out", sorted(lesson.removes, key=wording.reading_order)),
        )

    def _note(self, text: str = "") -> None:
        """Pencils in moves, or rubs them out: note, and then what you would type to play them."""
        if not text:
            raise Unsupported("note needs moves after it")
        before = set(self.attempt.notes)
        self.attempt.note(text)
        lesson, after = self._lesson, set(self.attempt.notes)
        if lesson and not lesson.moves and set(lesson.removes) <= set(self.attempt.removed):
            self._lesson = None
        self._show(
            _told("Noted", sorted(after - before)), _told("Rubbed out", sorted(before - after))
        )

    def _fill(self) -> None:
        """Fills in all notes. The coach then takes what you rub out as ruled out."""
        self.attempt.fill_notes()
        self._show()

    def _ask_if_winnable(self) -> None:
        """Tells whether the game can still be won. It counts as a hint."""
        say(str(self.attempt.consult(self.game.last_winnable)))

    def _go_back(self) -> None:
        """Goes back to the last position that can be won. It counts as a hint."""
        way = self.attempt.consult(self.game.last_winnable)
        if way.kept is None or not way.undone:
            say(str(way))
            return
        before = len(self.attempt.state.history)
        self.attempt.rewind(way.kept)
        self._changed(f"Moves taken back: {before - len(self.attempt.state.history)}")

    def _undo(self) -> None:
        """Takes back your last line."""
        self.attempt.undo()
        self._changed("Undone")

    def _redo(self) -> None:
        """Does it again."""
        self.attempt.redo()
        self._changed("Redone")

    def _rules(self) -> None:
        """States the rules."""
        say(self.game.facts.rules_of(self.attempt.puzzle.board()))

    def _help(self) -> None:
        """Shows this list."""
        say(self.attempt.move_help())
        for name, command in self._commands.items():
            short = [alias for alias, full in _ALIASES.items() if full == name and len(alias) == 1]
            say(f"  {', '.join([name, *short]):<9}{command.__doc__}", indent=" " * 11)

    def _give_up(self) -> None:
        """Ends the game as a loss, and shows the solution if there is just one."""
        attempt = self.attempt
        if self._deduces:
            solved = Attempt(attempt.puzzle)
            solved.play(*self.game.solve(attempt.puzzle).moves)
            print(f"\n{solved.to_text(coordinates=True)}\n")
        attempt.give_up()
        self.is_over = True

    def _quit(self) -> None:
        """Leaves, as Ctrl-C and Ctrl-D do."""
        self.is_over = True

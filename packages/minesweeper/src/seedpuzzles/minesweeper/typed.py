"""Moves as people type them."""

from seedcore import UnreadableMove
from seedcore.attempt.typed import Notation, Words, name, table
from seedpuzzles.minesweeper import cells
from seedpuzzles.minesweeper.puzzle import State

_ADVICE = "write open r4c4, flag r4c4 or chord r4c4"
_VERBS = {"o": "open", "f": "flag", "c": "chord"}


class _Clicks(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        words = Words(text, _ADVICE, (state.puzzle.height, state.puzzle.width))
        verb = None
        moves: list[str] = []
        while words.next_move():
            if said := words.take(r"(open|flag|chord):? ?|([ofc]) "):
                if moves and verb is None:
                    # In "B3 flag C4" the word may be meant for either cell, and one would explode.
                    raise UnreadableMove(f"say what to do before the first cell too: {_ADVICE}")
                verb = said[1] or _VERBS[said[2]]
            moves += (f"{verb or 'open'} {name(cell)}" for cell in words.cells())
        return moves

    def is_spent(self, before: State, now: State, move: str) -> bool:
        """An opening may spread to a cell that was named after it, or end the game."""
        if now is not before and (now.lost or now.solved):
            return True
        verb, (row, col) = cells.read_move(move, now.puzzle.width, now.puzzle.height)
        return verb == "open" and before.rows[row][col] == "?" and now.rows[row][col].isdigit()

    def board(self, state: State) -> str:
        flags = sum(row.count("F") + row.count("!") for row in state.rows)
        # Counts stand out best among dots and blanks.
        rows = (row.replace("?", ".").replace("0", " ") for row in state.rows)
        lines = [table(rows), "", f"Mines: {state.puzzle.mines}. Flags: {flags}."]
        if start := state.view()["start"]:
            lines.append(f"Start at {cells.name(start)}.")
        return "\n".join(lines)


NOTATION = _Clicks(
    "Type the cells to open: r3c2, or B3 for column B, row 3. Start with flag (f) to set or lift "
    "flags, or with chord (c) to open all round a number. The word holds for each cell after it. "
    "A covered cell shows as a dot."
)

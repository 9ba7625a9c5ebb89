"""Moves as people type them."""

import textwrap

from seedcore.attempt.typed import Notation, Words, name, numbered
from seedpuzzles.wordsearch import letters
from seedpuzzles.wordsearch.puzzle import State


class _Ends(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        grid, moves = state.puzzle.grid, []
        words = Words(text, "give a word's ends, as in r2c3-r2c7", (len(grid), len(grid[0])))
        while words.next_move():
            start, end = words.ends()
            if end is None:
                words.need(" ")
                end = words.cell()
            moves.append(f"{name(start)}-{name(end)}")
        return moves

    def board(self, state: State) -> str:
        puzzle, found = state.puzzle, [one.word for one in state.found]
        size = max(letters.width(letter) for row in puzzle.grid for letter in row)
        rows = (" ".join(" " * (size - letters.width(c)) + c for c in row) for row in puzzle.grid)
        ends = [col * (size + 1) + size - 1 for col in range(len(puzzle.grid[0]))]
        lines = [numbered("\n".join(rows), range(len(puzzle.grid)), ends), ""]
        left = [word for word in puzzle.words if word not in found]
        for title, words in (("To find", left), ("Found", found)):
            lines += textwrap.wrap(f"{title}: {', '.join(words)}", 79) if words else []
        return "\n".join([puzzle.title, "", *lines] if puzzle.title else lines)


NOTATION = _Ends(
    "Type the two ends of a word: r3c2-r3c6, or B3 F3, with a letter for the column and a number "
    "for the row."
)

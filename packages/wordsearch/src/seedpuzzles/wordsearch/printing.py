"""The grid alone, for a book, which sets the title and the words in its own type."""

from seedcore.toolkit.printing import Printing
from seedpuzzles.wordsearch import draw

_CREDIT = (
    "The word lists draw on WordNet 3.0, copyright 2006 by Princeton University. "
    "All rights reserved."
)

PRINTING = Printing(
    rules="Find every word of the list in the grid of letters, and ring it. A word lies in a "
    "straight line along a row, a column or a diagonal, and may read backwards. Words may cross. "
    "A phrase is hidden without its spaces.",
    picture=lambda state: draw.for_paper(state.puzzle, state.found),
    words=lambda puzzle: sorted(puzzle.words),
    title=lambda puzzle: puzzle.title,
    credit=lambda puzzle: puzzle.id and _CREDIT,
)

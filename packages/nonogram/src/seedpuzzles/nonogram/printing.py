"""An emoji's name and credit, for a book."""

from seedcore.toolkit.printing import Printing

_CREDIT = (
    "The nonogram pictures are cropped, scaled and reduced to two colours from Noto Emoji, "
    "by Google Inc., under the Apache License, Version 2.0: www.apache.org/licenses/LICENSE-2.0"
)

PRINTING = Printing(
    answer=lambda puzzle: puzzle.name and puzzle.name.capitalize(),
    credit=lambda puzzle: puzzle.name and _CREDIT,
)

"""FreeCell: Microsoft's numbered deals, seeded deals that can be won, a solver and hints.

>>> from seedpuzzles.cards import freecell
>>> freecell.winnability(freecell.deal(11982)).status
'unwinnable'
"""

from seedcore import Route as Solution
from seedpuzzles.cards.freecell.game import UNWINNABLE, FreeCell
from seedpuzzles.cards.freecell.puzzle import Puzzle, State
from seedpuzzles.cards.freecell.results import Grade
from seedpuzzles.cards.results import WayBack, Winnability

# Written by python -m tooling.generate
__version__ = "0.1.0"
__all__ = [
    "UNWINNABLE",
    "Grade",
    "Puzzle",
    "Solution",
    "State",
    "WayBack",
    "Winnability",
    "check",
    "coach",
    "count",
    "count_many",
    "daily",
    "deal",
    "default_budget",
    "editions",
    "effort",
    "facts",
    "from_dict",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
    "last_winnable",
    "name",
    "parse",
    "phrases",
    "read",
    "replay",
    "restore",
    "scan",
    "solve",
    "solve_many",
    "start",
    "teaches",
    "techniques",
    "techniques_of",
    "variants",
    "variants_of",
    "verify",
    "winnability",
]

_game = FreeCell()

check = _game.check
coach = _game.coach
count = _game.count
count_many = _game.count_many
daily = _game.daily
deal = _game.deal
default_budget = _game.default_budget
editions = _game.editions
effort = _game.effort
facts = _game.facts
from_dict = _game.from_dict
generate = _game.generate
generate_many = _game.generate_many
grade = _game.grade
grade_many = _game.grade_many
hint = _game.hint
last_winnable = _game.last_winnable
name = _game.name
parse = _game.parse
phrases = _game.phrases
read = _game.read
replay = _game.replay
restore = _game.restore
scan = _game.scan
solve = _game.solve
solve_many = _game.solve_many
start = _game.start
teaches = _game.teaches
techniques = _game.techniques
techniques_of = _game.techniques_of
variants = _game.variants
variants_of = _game.variants_of
verify = _game.verify
winnability = _game.winnability
# End of the generated part

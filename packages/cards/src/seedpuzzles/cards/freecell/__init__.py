"""FreeCell: Microsoft's numbered deals, seeded deals that can be won, a solver and hints.

>>> from seedpuzzles.cards import freecell
>>> freecell.winnability(freecell.deal(11982)).status
'unwinnable'
"""

from seedcore import Route as Solution
from seedpuzzles.cards.freecell.game import UNWINNABLE, FreeCell
from seedpuzzles.cards.freecell.puzzle import Puzzle, State
from seedpuzzles.cards.freecell.results import Grade
from seedpuzzles.cards.results import Winnability

__all__ = [
    "UNWINNABLE",
    "Grade",
    "Puzzle",
    "Solution",
    "State",
    "Winnability",
    "check",
    "count",
    "count_many",
    "daily",
    "deal",
    "default_budget",
    "editions",
    "facts",
    "from_dict",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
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
    "techniques",
    "variants",
    "verify",
    "winnability",
]

_game = FreeCell()

name = _game.name
facts = _game.facts
variants = _game.variants
editions = _game.editions
techniques = _game.techniques
phrases = _game.phrases
default_budget = _game.default_budget

generate = _game.generate
generate_many = _game.generate_many
daily = _game.daily
replay = _game.replay
parse = _game.parse
read = _game.read
scan = _game.scan
from_dict = _game.from_dict
start = _game.start
restore = _game.restore
solve = _game.solve
solve_many = _game.solve_many
count = _game.count
count_many = _game.count_many
grade = _game.grade
grade_many = _game.grade_many
hint = _game.hint
check = _game.check
verify = _game.verify

deal = _game.deal
winnability = _game.winnability

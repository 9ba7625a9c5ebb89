"""Sliding puzzles: the 8, 15 and 24 puzzles, with shortest solutions and hints.

>>> from seedpuzzles import sliding
>>> sliding.solve("1 2 3 / 4 . 6 / 7 5 8").moves
('5', '8')
"""

from seedpuzzles.sliding.game import Sliding
from seedpuzzles.sliding.puzzle import Puzzle, State
from seedpuzzles.sliding.results import Solution
from seedpuzzles.sliding.tables import prepare

# Written by python -m tooling.generate
__version__ = "0.1.0"
__all__ = [
    "Puzzle",
    "Solution",
    "State",
    "check",
    "coach",
    "count",
    "count_many",
    "daily",
    "default_budget",
    "editions",
    "effort",
    "facts",
    "from_blank_first",
    "from_dict",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
    "name",
    "parse",
    "phrases",
    "prepare",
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
]

_game = Sliding()

check = _game.check
coach = _game.coach
count = _game.count
count_many = _game.count_many
daily = _game.daily
default_budget = _game.default_budget
editions = _game.editions
effort = _game.effort
facts = _game.facts
from_blank_first = _game.from_blank_first
from_dict = _game.from_dict
generate = _game.generate
generate_many = _game.generate_many
grade = _game.grade
grade_many = _game.grade_many
hint = _game.hint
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
# End of the generated part

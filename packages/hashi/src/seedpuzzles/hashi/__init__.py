"""Hashi: seeded puzzles with one solution, graded by technique, with explained hints.

>>> from seedpuzzles import hashi
>>> puzzle = hashi.generate("A7K3Q", level="hard")
>>> puzzle.id, hashi.count(puzzle), hashi.grade(puzzle).level
('hashi.9x9.hard.1.A7K3Q', 1, 'hard')
"""

from seedcore.grid import GridSolution as Solution
from seedpuzzles.hashi.game import Hashi
from seedpuzzles.hashi.puzzle import Puzzle, State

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
    "deductions",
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
    "toolkit",
    "variants",
    "variants_of",
    "verify",
]

_game = Hashi()

check = _game.check
coach = _game.coach
count = _game.count
count_many = _game.count_many
daily = _game.daily
deductions = _game.deductions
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
toolkit = _game.toolkit
variants = _game.variants
variants_of = _game.variants_of
verify = _game.verify
# End of the generated part

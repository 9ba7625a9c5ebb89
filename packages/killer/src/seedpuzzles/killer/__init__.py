"""Killer Sudoku: seeded puzzles with one solution, graded by technique, with explained hints.

>>> from seedpuzzles import killer
>>> puzzle = killer.generate("A7K3Q", level="hard")
>>> puzzle.id, killer.count(puzzle), killer.grade(puzzle).level
('killer.9x9.hard.1.A7K3Q', 1, 'hard')
"""

from seedcore.grid import GridSolution as Solution
from seedpuzzles.killer.cages import Cage
from seedpuzzles.killer.game import Killer
from seedpuzzles.killer.puzzle import Puzzle, State

__all__ = [
    "Cage",
    "Puzzle",
    "Solution",
    "State",
    "check",
    "count",
    "count_many",
    "daily",
    "deductions",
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
    "toolkit",
    "variants",
    "verify",
]

_game = Killer()

name = _game.name
facts = _game.facts
variants = _game.variants
editions = _game.editions
techniques = _game.techniques
phrases = _game.phrases
toolkit = _game.toolkit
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
deductions = _game.deductions
check = _game.check
verify = _game.verify

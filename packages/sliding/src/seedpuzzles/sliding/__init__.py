"""Sliding puzzles: the 8, 15 and 24 puzzles, with shortest solutions and hints.

>>> from seedpuzzles import sliding
>>> sliding.solve("1 2 3 / 4 . 6 / 7 5 8").moves
('5', '8')
"""

from seedpuzzles.sliding.game import Sliding
from seedpuzzles.sliding.puzzle import Puzzle, State
from seedpuzzles.sliding.results import Solution
from seedpuzzles.sliding.tables import prepare

__all__ = [
    "Puzzle",
    "Solution",
    "State",
    "check",
    "count",
    "count_many",
    "daily",
    "default_budget",
    "editions",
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
    "techniques",
    "variants",
    "verify",
]

_game = Sliding()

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

from_blank_first = _game.from_blank_first

"""Lights Out: put out every light, against a proven par.

>>> from seedpuzzles import lightsout
>>> lightsout.solve("110/101/011").moves
('r1c1', 'r3c3')
"""

from seedpuzzles.lightsout.game import LightsOut
from seedpuzzles.lightsout.puzzle import Puzzle, State
from seedpuzzles.lightsout.results import Solution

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
    "from_dict",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
    "name",
    "parse",
    "phrases",
    "quiet_patterns",
    "read",
    "refute",
    "replay",
    "restore",
    "scan",
    "solve",
    "solve_any",
    "solve_many",
    "start",
    "techniques",
    "variants",
    "verify",
    "walkthrough",
]

_game = LightsOut()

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

solve_any = _game.solve_any
walkthrough = _game.walkthrough
quiet_patterns = _game.quiet_patterns
refute = _game.refute

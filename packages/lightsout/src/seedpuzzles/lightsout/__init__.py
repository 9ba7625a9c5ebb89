"""Lights Out: put out every light, against a proven par.

>>> from seedpuzzles import lightsout
>>> lightsout.solve("110/101/011").moves
('r1c1', 'r3c3')
"""

from seedpuzzles.lightsout.game import LightsOut
from seedpuzzles.lightsout.puzzle import Puzzle, State
from seedpuzzles.lightsout.results import Solution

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
    "teaches",
    "techniques",
    "techniques_of",
    "variants",
    "variants_of",
    "verify",
    "walkthrough",
]

_game = LightsOut()

check = _game.check
coach = _game.coach
count = _game.count
count_many = _game.count_many
daily = _game.daily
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
quiet_patterns = _game.quiet_patterns
read = _game.read
refute = _game.refute
replay = _game.replay
restore = _game.restore
scan = _game.scan
solve = _game.solve
solve_any = _game.solve_any
solve_many = _game.solve_many
start = _game.start
teaches = _game.teaches
techniques = _game.techniques
techniques_of = _game.techniques_of
variants = _game.variants
variants_of = _game.variants_of
verify = _game.verify
walkthrough = _game.walkthrough
# End of the generated part

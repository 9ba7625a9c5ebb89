"""2048: slide and merge tiles, with spawns from a seed and hints that cannot see them.

>>> from seedpuzzles import twenty48
>>> twenty48.slide("2 2 4 0", "left")
Slide(tiles=((4, 4, 0, 0),), points=4, moved=True)
"""

from seedpuzzles.twenty48.game import Twenty48
from seedpuzzles.twenty48.puzzle import Puzzle, State
from seedpuzzles.twenty48.results import Slide, Solution

# Written by python -m tooling.generate
__version__ = "0.1.0"
__all__ = [
    "Puzzle",
    "Slide",
    "Solution",
    "State",
    "advise",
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
    "read",
    "replay",
    "restore",
    "scan",
    "slide",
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

_game = Twenty48()

advise = _game.advise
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
read = _game.read
replay = _game.replay
restore = _game.restore
scan = _game.scan
slide = _game.slide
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

"""Minesweeper: seeded boards, no-guess boards, exact probabilities and hints that never peek.

>>> from seedpuzzles import minesweeper
>>> puzzle = minesweeper.generate("A7K3Q", level="expert", variant="no-guess")
>>> solution = minesweeper.solve(puzzle)
>>> solution.won, solution.guesses
(True, ())
"""

from seedpuzzles.minesweeper.game import Minesweeper
from seedpuzzles.minesweeper.puzzle import Puzzle, State
from seedpuzzles.minesweeper.results import Grade, Guess, Hint, Solution

# Written by python -m tooling.generate
__version__ = "0.1.0"
__all__ = [
    "Grade",
    "Guess",
    "Hint",
    "Puzzle",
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
    "layout",
    "name",
    "parse",
    "phrases",
    "probabilities",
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

_game = Minesweeper()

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
layout = _game.layout
name = _game.name
parse = _game.parse
phrases = _game.phrases
probabilities = _game.probabilities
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

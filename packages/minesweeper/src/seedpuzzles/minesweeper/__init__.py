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

__all__ = [
    "Grade",
    "Guess",
    "Hint",
    "Puzzle",
    "Solution",
    "State",
    "advise",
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
    "techniques",
    "variants",
    "verify",
]

_game = Minesweeper()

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

layout = _game.layout
probabilities = _game.probabilities
advise = _game.advise

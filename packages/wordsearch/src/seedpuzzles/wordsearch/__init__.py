"""Word Search: find each word of a list in a grid of letters, in any script.

>>> from seedpuzzles import wordsearch
>>> puzzle = wordsearch.generate("A7K3Q", variant="15x15-animals")
>>> puzzle.title, len(puzzle.words)
('Animals', 20)
"""

from seedpuzzles.wordsearch.game import WordSearch
from seedpuzzles.wordsearch.making import themes
from seedpuzzles.wordsearch.puzzle import Puzzle, State
from seedpuzzles.wordsearch.results import Placement, Solution

__all__ = [
    "Placement",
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
    "make",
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
    "themes",
    "variants",
    "verify",
]

_game = WordSearch()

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

make = _game.make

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

# Written by python -m tooling.generate
__version__ = "0.1.0"
__all__ = [
    "Placement",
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
    "teaches",
    "techniques",
    "techniques_of",
    "themes",
    "toolkit",
    "variants",
    "variants_of",
    "verify",
]

_game = WordSearch()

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
make = _game.make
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

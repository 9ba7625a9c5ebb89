"""Typeslide: slide rows and columns of letters into words, against a proven par.

>>> from seedpuzzles import typeslide
>>> puzzle = typeslide.generate("A7K3Q", level="hard")
>>> puzzle.id, puzzle.par
('typeslide.4x4.hard.1.A7K3Q', 5)
"""

from seedpuzzles.typeslide.game import Typeslide
from seedpuzzles.typeslide.lexicon import Lexicon
from seedpuzzles.typeslide.puzzle import Puzzle, State
from seedpuzzles.typeslide.results import Check, Solution

__all__ = [
    "Check",
    "Lexicon",
    "Puzzle",
    "Solution",
    "State",
    "Typeslide",
    "campaign",
    "check",
    "count",
    "count_many",
    "daily",
    "default_budget",
    "editions",
    "facts",
    "from_dict",
    "from_link",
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
    "variants",
    "verify",
    "with_words",
    "word_lists",
]

_game = Typeslide()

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
from_link = _game.from_link
campaign = _game.campaign
word_lists = _game.word_lists
with_words = _game.with_words

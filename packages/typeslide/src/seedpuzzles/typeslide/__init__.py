"""Typeslide: slide rows and columns of letters into words, against a proven par.

>>> from seedpuzzles import typeslide
>>> puzzle = typeslide.generate("A7K3Q", level="hard")
>>> puzzle.id, puzzle.par
('typeslide.4x4.hard.1.A7K3Q', 5)
"""

from seedpuzzles.typeslide.game import Typeslide as Typeslide
from seedpuzzles.typeslide.lexicon import Lexicon
from seedpuzzles.typeslide.puzzle import Puzzle, State
from seedpuzzles.typeslide.results import Check, Solution

# Written by python -m tooling.generate
__version__ = "0.1.0"
__all__ = [
    "Check",
    "Lexicon",
    "Puzzle",
    "Solution",
    "State",
    "Typeslide",
    "campaign",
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
    "teaches",
    "techniques",
    "techniques_of",
    "toolkit",
    "variants",
    "variants_of",
    "verify",
    "with_words",
    "word_lists",
]

_game = Typeslide()

campaign = _game.campaign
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
from_link = _game.from_link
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
with_words = _game.with_words
word_lists = _game.word_lists
# End of the generated part

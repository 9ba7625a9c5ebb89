"""What every Seedpuzzles game shares: seeds, days, ids, the interface, results and attempts."""

from seedcore.attempt import Attempt, HintPolicy, Outcome, Stats
from seedcore.codes import ALPHABET, derive, new_code, to_code
from seedcore.days import archive, daily_number, next_rollover, to_day, today
from seedcore.deadlines import time_limit
from seedcore.errors import (
    BudgetExceeded,
    DamagedSave,
    HintLocked,
    IllegalMove,
    InvalidPuzzle,
    InvalidSeed,
    MultipleSolutions,
    NoSolution,
    PuzzleError,
    UnreadableMove,
    Unsupported,
)
from seedcore.facts import Facts
from seedcore.game import Game
from seedcore.ids import PuzzleId
from seedcore.lessons import Frame, Lesson
from seedcore.puzzle import Puzzle, State
from seedcore.random import Random
from seedcore.registry import from_dict, game, games, replay
from seedcore.results import Check, Fault, Grade, Hint, Route, Solution, Step

__version__ = "0.1.0"
__all__ = [
    "ALPHABET",
    "Attempt",
    "BudgetExceeded",
    "Check",
    "DamagedSave",
    "Facts",
    "Fault",
    "Frame",
    "Game",
    "Grade",
    "Hint",
    "HintLocked",
    "HintPolicy",
    "IllegalMove",
    "InvalidPuzzle",
    "InvalidSeed",
    "Lesson",
    "MultipleSolutions",
    "NoSolution",
    "Outcome",
    "Puzzle",
    "PuzzleError",
    "PuzzleId",
    "Random",
    "Route",
    "Solution",
    "State",
    "Stats",
    "Step",
    "UnreadableMove",
    "Unsupported",
    "archive",
    "daily_number",
    "derive",
    "from_dict",
    "game",
    "games",
    "new_code",
    "next_rollover",
    "replay",
    "time_limit",
    "to_code",
    "to_day",
    "today",
]

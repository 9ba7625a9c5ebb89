"""Banks of checked puzzles: a short plan becomes one SQLite file, which exports to many forms."""

from seedpuzzles.bank.building import BuildReport, build
from seedpuzzles.bank.checking import CheckReport, check
from seedpuzzles.bank.entries import Entry, by_effort
from seedpuzzles.bank.errors import BankError, InvalidPlan
from seedpuzzles.bank.planfile import read_plan
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.reader import Bank
from seedpuzzles.bank.tally import Stats, Tally

__version__ = "0.1.0"
__all__ = [
    "Bank",
    "BankError",
    "BuildReport",
    "CheckReport",
    "Entry",
    "InvalidPlan",
    "Plan",
    "Stats",
    "Tally",
    "build",
    "by_effort",
    "check",
    "read_plan",
]

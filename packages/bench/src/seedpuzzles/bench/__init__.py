"""Test a solver of your own, export puzzles to CNF, and make data sets for language models."""

from seedpuzzles.bench.cnf import Cnf, to_cnf
from seedpuzzles.bench.datasets import Dataset, create_dataset, create_splits, split_of
from seedpuzzles.bench.programs import Command
from seedpuzzles.bench.report import hardware, table
from seedpuzzles.bench.results import Report, Summary, Timing, Trial
from seedpuzzles.bench.running import run
from seedpuzzles.bench.scoring import score_answer
from seedpuzzles.bench.suites import Case, Suite
from seedpuzzles.bench.timing import Comparison, Contender, Result, Seconds, compare, run_command

__version__ = "0.1.0"
__all__ = [
    "Case",
    "Cnf",
    "Command",
    "Comparison",
    "Contender",
    "Dataset",
    "Report",
    "Result",
    "Seconds",
    "Suite",
    "Summary",
    "Timing",
    "Trial",
    "compare",
    "create_dataset",
    "create_splits",
    "hardware",
    "run",
    "run_command",
    "score_answer",
    "split_of",
    "table",
    "to_cnf",
]

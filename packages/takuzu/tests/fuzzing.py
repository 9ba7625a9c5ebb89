"""What the fuzzer tries on Takuzu alone."""

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import sheets

FUZZING = Fuzzing(spellings=lambda puzzle: [*sheets(puzzle.givens), "".join(puzzle.givens)])

"""What the fuzzer tries on Akari alone."""

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks

FUZZING = Fuzzing(spellings=lambda puzzle: permalinks("lightup", puzzle.to_tatham()))

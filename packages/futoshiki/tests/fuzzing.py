"""What the fuzzer tries on Futoshiki alone."""

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks

FUZZING = Fuzzing(spellings=lambda puzzle: permalinks("unequal", puzzle.to_tatham()))

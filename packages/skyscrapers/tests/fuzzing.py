"""What the fuzzer tries on Skyscrapers alone."""

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, puzzlinks

FUZZING = Fuzzing(
    spellings=lambda puzzle: [
        *permalinks("towers", puzzle.to_tatham()),
        *puzzlinks(puzzle.to_puzzlink()),
    ]
)

"""What the fuzzer tries on Star Battle alone."""

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import puzzlinks, table

FUZZING = Fuzzing(
    spellings=lambda puzzle: [
        f"stars: {puzzle.stars}\n{table(puzzle.regions, ',')}",
        *puzzlinks(puzzle.to_puzzlink()),
    ]
)

"""What the fuzzer tries on Takuzu alone."""

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, sheets

FUZZING = Fuzzing(
    spellings=lambda puzzle: [
        *sheets(puzzle.givens),
        "".join(puzzle.givens),
        *permalinks("unruly", puzzle.to_line()),
    ]
)

"""What the fuzzer tries on Kakuro alone."""

import json

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import puzzlinks, table

FUZZING = Fuzzing(
    spellings=lambda puzzle: [
        json.dumps(puzzle.grid),
        *puzzlinks(puzzle.to_puzzlink()),
        table(map(str.split, str(puzzle).splitlines()), ";"),
        str(puzzle).replace(".", "_____").replace("#", "XXXXX"),
    ]
)

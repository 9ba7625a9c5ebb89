"""Plays golden puzzles with the only game that is installed: ``python -I play.py FILE...``."""

import json
import sys
from pathlib import Path

import seedcore

_ROWS = 4


def main(files: list[str]) -> None:
    """The first rows of each file must come out as they are stored."""
    lines = [line for name in files for line in Path(name).read_text("utf-8").splitlines()[:_ROWS]]
    rows = [json.loads(line) for line in lines]
    games = sorted({row["id"].split(".")[0] for row in rows})
    assert games, "there are no golden puzzles"
    assert seedcore.games() == games, (seedcore.games(), games)
    for row in rows:
        puzzle = seedcore.replay(row["id"])
        game = seedcore.game(puzzle.game)
        assert json.loads(json.dumps(puzzle.board())) == row["board"], row["id"]
        assert game.hint(puzzle).text == row["hint"]["text"], row["id"]
        assert game.parse(json.dumps(puzzle.to_dict())) == puzzle, row["id"]
        assert puzzle.to_svg().startswith("<svg"), row["id"]
    for name, module in sys.modules.items():
        if name.startswith(("seedcore", "seedpuzzles.")):
            assert Path(sys.prefix) in Path(str(module.__file__)).parents, module


if __name__ == "__main__":
    main(sys.argv[1:])

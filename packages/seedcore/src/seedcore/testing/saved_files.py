"""The check of files in the shapes that people keep, from a package's ``saved-files.jsonl``."""

import json
import re
from pathlib import Path
from typing import Any

import pytest

import seedcore
from seedcore import Puzzle
from seedcore.game import AnyGame

__all__ = ["SavedFiles", "shown_puzzle"]


def shown_puzzle(game: AnyGame, error: object) -> Puzzle:
    """The puzzle that an error gives as an example, read as its reader would copy it."""
    shown = re.search(r"A board in JSON looks like this: (.*)|A file may hold (.*)", str(error))
    assert shown, f"no format is shown: {error}"
    puzzle: Puzzle = game.parse(shown[1] or "\n".join(re.findall("`(.*?)`", shown[2])))
    return puzzle


class SavedFiles:
    """Subclass this in a package's tests. ``saved-files.jsonl`` stands beside the subclass's file.

    A row has a ``name``, a ``game``, and a file's ``suffix`` and ``text``. Then it has one of:

    - ``boards``, which the file must give;
    - ``error``, a pattern that reading it must raise;
    - ``check``, the name of a method that takes the row and the file's path.
    """

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        """Runs the test for each row."""
        if "row" in metafunc.fixturenames:
            text = metafunc.definition.path.with_name("saved-files.jsonl").read_text("utf-8")
            rows = [json.loads(line) for line in text.split("\n") if line]
            metafunc.parametrize("row", rows, ids=[row["name"] for row in rows])

    def test_a_saved_file(self, row: dict[str, Any], tmp_path: Path) -> None:
        path = tmp_path / f"saved{row['suffix']}"
        path.write_text(row["text"], "utf-8")
        (kind,) = row.keys() & {"boards", "error", "check"}
        if kind == "check":
            getattr(self, row["check"])(row, path)
        elif kind == "error":
            with pytest.raises(seedcore.PuzzleError, match=row["error"]):
                list(seedcore.game(row["game"]).read(path))
        else:
            game = seedcore.game(row["game"])
            wanted = [game.from_dict({"game": game.name, "board": one}) for one in row["boards"]]
            assert [one.board() for one in game.read(path)] == [one.board() for one in wanted]

    def shows_a_format(self, row: dict[str, Any], path: Path) -> None:
        """The file is refused, with an example that can be read: JSON for JSON, or else text."""
        game = seedcore.game(row["game"])
        found = list(game.read(path, errors="return"))
        assert all(isinstance(one, seedcore.InvalidPuzzle) for one in found)
        assert ("A board in JSON" in str(found[0])) == (row["suffix"] == ".json")
        assert shown_puzzle(game, found[0]).game == game.name

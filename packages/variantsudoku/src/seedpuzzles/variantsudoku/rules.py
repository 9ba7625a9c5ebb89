"""A puzzle's own rules in words. The sentences are in ``facts.json``, for the browser too."""

from collections.abc import Mapping
from typing import Any

from attrs import asdict

from seedcore import Facts
from seedpuzzles.variantsudoku import field, geometry
from seedpuzzles.variantsudoku.kinds import whisper


class _Facts(Facts):
    def traits(self, board: Mapping[str, Any]) -> Mapping[str, Any]:
        """A flag for each sentence, and the ``gap`` of a whisper line."""
        size = len(board["givens"])
        found = set().union(*(constraint.traits() for constraint in field.of_board(board)))
        if not geometry.are_joined("".join(board["regions"]), size):
            found.add("pieces")
        asked = (key for particular in self.particulars for key in particular.when)
        return {key: key in found for key in asked} | {"gap": whisper.gap(size)}


FACTS: Facts = _Facts(**asdict(Facts.load("seedpuzzles.variantsudoku"), recurse=False))

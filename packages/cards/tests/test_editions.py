"""Seeded deals rest on the order and the limits of a search, which a few golden ones would miss."""

import zlib

import pytest

from seedpuzzles.cards import freecell, klondike


@pytest.mark.parametrize(
    ("game", "variant", "level", "checksum"),
    [
        (freecell, "classic", "easy", 0x6C2D341E),
        (freecell, "classic", "medium", 0x7E507C11),
        (freecell, "classic", "hard", 0xA8B748BF),
        (klondike, "draw-3", "hard", 0xE74166CB),
        (klondike, "draw-1", "hard", 0x4F5D3299),
    ],
)
def test_200_ids_keep_their_deals(game, variant, level, checksum):
    puzzles = game.generate_many(200, "TEST", variant=variant, level=level)
    assert zlib.crc32("\n".join(puzzle.to_line() for puzzle in puzzles).encode()) == checksum

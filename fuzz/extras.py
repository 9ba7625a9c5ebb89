"""Targets for what only one game reads: links, views, words and pictures."""

import io
import json
import zlib
from collections.abc import Iterator
from typing import Any

from PIL import Image

from fuzz import oracle, samples
from fuzz.oracle import BUDGET, Target, accepted
from seedpuzzles import minesweeper, nonogram, twenty48, typeslide, wordsearch


def _link(data: bytes) -> bool:
    """The input is a link without its check code, which would stop nearly every change."""
    accepted(typeslide.from_link, oracle.text_of(data), budget=BUDGET)
    link = f"#{oracle.text_of(data)}-{zlib.crc32(data):08x}"
    if puzzle := accepted(typeslide.from_link, link, budget=100 * BUDGET):
        assert typeslide.from_link(puzzle.to_link()) == puzzle
        oracle.try_puzzle(puzzle)
    return puzzle is not None


def _links() -> Iterator[str]:
    puzzles: list[Any] = samples.puzzles("typeslide")
    return (puzzle.to_link()[1:].rpartition("-")[0] for puzzle in puzzles)


def _mines_view(data: bytes) -> bool:
    view = oracle.data_of(data)
    chances = accepted(minesweeper.probabilities, view, budget=100 * BUDGET)
    assert all(0 <= chance <= 1 for row in chances or () for chance in row)
    accepted(minesweeper.advise, view, budget=BUDGET)
    accepted(minesweeper.probabilities, data, 3, budget=BUDGET)
    return chances is not None


def _tiles_view(data: bytes) -> bool:
    view = oracle.data_of(data)
    accepted(twenty48.advise, view, budget=BUDGET)
    return accepted(twenty48.slide, view, "left") is not None


def _views(name: str) -> Iterator[str]:
    state = samples.position(name)
    yield from (state.to_text(), json.dumps(state.view()))


def _search_words(data: bytes) -> bool:
    given = oracle.data_of(data)
    given = given if isinstance(given, dict) else {"words": given}
    options = {key: given[key] for key in ("size", "title", "blocked", "level") if key in given}
    if puzzle := accepted(wordsearch.make, given.get("words", ()), seed=1, **options):
        assert len(wordsearch.solve(puzzle).moves) == len(puzzle.words)
        oracle.try_puzzle(puzzle)
    return puzzle is not None


def _search_lists() -> Iterator[str]:
    yield "cat, ice cream, o'clock, 1984"
    yield "\u00e9t\u00e9\nstra\u00dfe\n\u043a\u043e\u0442"
    yield "\u0915\u093f\u0924\u093e\u092c \u0e19\u0e49\u0e33\u0e15\u0e01 \ud55c\uae00"
    yield "\u05e9\u05dc\u05d5\u05dd, \u0643\u062a\u0627\u0628"
    yield json.dumps({"words": ["sun", "moon"], "size": "9x8", "title": "<Sky>", "blocked": ["ox"]})


def _slide_words(data: bytes) -> bool:
    words = oracle.data_of(data)
    game = accepted(typeslide.with_words, words) or typeslide
    if puzzle := accepted(game.make, words, seed=1, level="easy"):
        assert game.from_link(puzzle.to_link()) == game.from_dict(puzzle.to_dict()) == puzzle
        oracle.require_xml(puzzle.to_svg())
    return puzzle is not None


def _slide_lists() -> Iterator[str]:
    yield from ("cat, dog, pig", '["cat", "dog", "zzq"]', '["bird", "fish", "frog", "goat"]')


def _picture(data: bytes) -> bool:
    if made := accepted(nonogram.from_image, data, 6):
        assert nonogram.count(made.puzzle) == 1
    return made is not None


def _pictures() -> Iterator[bytes]:
    grey = Image.frombytes("L", (16, 16), bytes(255 * (n * n % 7 > 1) for n in range(256)))
    modes = {"PNG": "LA", "JPEG": "RGB", "GIF": "P", "BMP": "1", "WEBP": "RGBA", "TIFF": "F"}
    for form, mode in (modes | {"ICO": "RGBA", "PPM": "L"}).items():
        grey.convert(mode).save(file := io.BytesIO(), form)
        yield file.getvalue()


TARGETS = {
    "2048.views": Target(_tiles_view, lambda: _views("2048")),
    "minesweeper.views": Target(_mines_view, lambda: _views("minesweeper")),
    "nonogram.pictures": Target(_picture, _pictures),
    "typeslide.links": Target(_link, _links),
    "typeslide.words": Target(_slide_words, _slide_lists),
    "wordsearch.words": Target(_search_words, _search_lists),
}

"""Draws the README's picture of all the games."""

import math
import re
from pathlib import Path

import seedcore
from seedcore import svg
from tooling.folders import ROOT, games
from tooling.generate import MARK
from tooling.samples import samples_of

_SEED = "A7K3Q"
_MOST_COLUMNS, _BOARD, _MARGIN, _CAPTION, _GAP = 8, 128, 6, 24, 6
_WIDTH, _HEIGHT = _BOARD + 2 * _MARGIN, _BOARD + _MARGIN + _CAPTION


def _board(name: str, left: int, top: int) -> str:
    """A game's own picture of a position, fitted into a square."""
    game, (variant, hints) = seedcore.game(name), samples_of(name).picture
    variant = variant or next(iter(game.variants))
    state = game.start(game.generate(_SEED, variant=variant, level=game.variants[variant][0]))
    for _ in range(hints):
        following = state.play_all(game.hint(state).moves)
        if following.solved:
            break
        state = following
    place = f'x="{left}" y="{top}" width="{_BOARD}" height="{_BOARD}"'
    return re.sub(r'width="[^"]*" height="[^"]*"', place, state.to_svg(), count=1)


def _draw() -> str:
    """Each game on a white card with its name, so that it reads on a page of any colour."""
    names = sorted(games(), key=lambda name: seedcore.game(name).facts.kind)
    rows = math.ceil(len(names) / _MOST_COLUMNS)
    columns = math.ceil(len(names) / rows)
    width, height = columns * (_WIDTH + _GAP), rows * (_HEIGHT + _GAP)
    sheet, boards = svg.Drawing(width, height, "The games of Seedpuzzles"), []
    for index, name in enumerate(names):
        row, column = divmod(index, columns)
        left, top = column * (_WIDTH + _GAP) + _GAP // 2, row * (_HEIGHT + _GAP) + _GAP // 2
        sheet.rect(left, top, _WIDTH, _HEIGHT, rx=6, fill=svg.PAPER, stroke=svg.FAINT)
        title = seedcore.game(name).facts.title
        sheet.text(left + _WIDTH / 2, top + _HEIGHT - _CAPTION / 2, title, 15)
        boards.append(_board(name, left + _MARGIN, top + _MARGIN))
    head, title, _paper, *cards, end = str(sheet).splitlines()
    return "\n".join([head, f"<!-- {MARK} -->", title, *cards, *boards, end, ""])


def files() -> dict[Path, str]:
    """The picture."""
    return {ROOT / "docs/_static/games.svg": _draw()}

"""Draws the README's picture of all the games: ``python -m scripts.gallery``."""

import re
from pathlib import Path

import seedcore
from seedcore import svg

PATH = Path(__file__).parent.parent / "docs" / "_static" / "games.svg"

_SEED = "A7K3Q"
_COLUMNS, _BOARD, _MARGIN, _CAPTION, _GAP = 8, 128, 6, 24, 6
_WIDTH, _HEIGHT = _BOARD + 2 * _MARGIN, _BOARD + _MARGIN + _CAPTION

# A small variant of each game, and how many hints are played before it is drawn.
_GAMES = {
    "sudoku": ("9x9", 8),
    "killer": ("6x6", 6),
    "kakuro": ("6x6", 6),
    "skyscrapers": ("5x5", 8),
    "takuzu": ("6x6", 6),
    "starbattle": ("6x6-1", 12),
    "nonogram": ("10x10", 24),
    "trigon": ("3-series", 8),
    "minesweeper": ("no-guess", 8),
    "klondike": ("draw-1", 12),
    "freecell": ("classic", 6),
    "typeslide": ("4x4", 0),
    "sliding": ("4x4", 0),
    "lightsout": ("5x5", 0),
    "2048": ("4x4", 120),
    "wordsearch": ("10x10", 4),
}


def _board(name: str, left: int, top: int) -> str:
    """A game's own picture of a position, fitted into a square."""
    game, (variant, hints) = seedcore.game(name), _GAMES[name]
    state = game.start(game.generate(_SEED, variant=variant, level=game.variants[variant][0]))
    for _ in range(hints):
        following = state.play_all(game.hint(state).moves)
        if following.solved:
            break
        state = following
    place = f'x="{left}" y="{top}" width="{_BOARD}" height="{_BOARD}"'
    return re.sub(r'width="[^"]*" height="[^"]*"', place, state.to_svg(), count=1)


def draw() -> str:
    """Each game on a white card with its name, so that it reads on a page of any colour."""
    rows = -(-len(_GAMES) // _COLUMNS)
    width, height = _COLUMNS * (_WIDTH + _GAP), rows * (_HEIGHT + _GAP)
    sheet, boards = svg.Drawing(width, height, "The games of Seedpuzzles"), []
    for index, name in enumerate(_GAMES):
        row, column = divmod(index, _COLUMNS)
        left, top = column * (_WIDTH + _GAP) + _GAP // 2, row * (_HEIGHT + _GAP) + _GAP // 2
        sheet.rect(left, top, _WIDTH, _HEIGHT, rx=6, fill=svg.PAPER, stroke=svg.FAINT)
        title = seedcore.game(name).facts.title
        sheet.text(left + _WIDTH / 2, top + _HEIGHT - _CAPTION / 2, title, 15)
        boards.append(_board(name, left + _MARGIN, top + _MARGIN))
    head, title, _paper, *cards, end = str(sheet).splitlines()
    return "\n".join([head, title, *cards, *boards, end, ""])


if __name__ == "__main__":
    PATH.write_text(draw(), "utf-8", newline="\n")

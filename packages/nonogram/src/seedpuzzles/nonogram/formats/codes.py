"""Forms that hold a whole puzzle in one word: Tatham ids and puzz.link."""

import re
from collections.abc import Iterable, Iterator

from seedcore import InvalidPuzzle, batch
from seedcore.errors import quoted
from seedcore.notations import puzzlink, tatham, urls
from seedcore.reading import Line, Record, is_blank
from seedpuzzles.nonogram.clues import Clues, check_size, pack
from seedpuzzles.nonogram.formats import data

# Given cells are the only letters that may follow a comma.
_TATHAM = re.compile(
    r"(?<![\w.])(\d{1,4})x(\d{1,4})([:#])([\w./]+)(?:,([a-z]+)(?![\w.]))?", re.IGNORECASE | re.ASCII
)
_CLUES = re.compile(r"\d/\d+[./]\d+[./]\d+[./]\d")


def has_code(text: str) -> bool:
    """Whether a line has a Tatham id or a puzz.link URL."""
    has_link = any(url.puzzlink_path("nonogram") for url in urls.in_line(text))
    return has_link or _TATHAM.search(tatham.id_text(text, "Pattern")) is not None


def is_damaged(line: Line) -> bool:
    """Whether a line without a code has what is left of one, and so is no title."""
    return _CLUES.search(line[1]) is not None


def scan(lines: Iterable[Line]) -> Iterator[Record]:
    """A puzzle a line."""
    for number, text in lines:
        if not is_blank(text):
            yield Record(number, batch.attempt(_read, text))


def _read(text: str) -> bytes:
    if link := puzzlink.find(text, "nonogram"):
        return _read_puzzlink(link)
    game_id = _TATHAM.search(tatham.id_text(text, "Pattern"))
    if game_id is None:
        raise InvalidPuzzle(f"{quoted(text)} is neither a Tatham id nor a puzz.link URL")
    width, height = int(game_id[1]), int(game_id[2])
    tatham.refuse_seed(game_id[3], "Pattern")
    check_size(height, width)
    clues = game_id[4].split("/")
    if len(clues) != width + height:
        raise InvalidPuzzle(
            f"the game id has {len(clues)} clues, and its size needs {width + height}"
        )
    rows, columns = data.read_clues(clues[width:], "row"), data.read_clues(clues[:width], "column")
    return pack(rows, columns, _read_givens(game_id[5], width * height) if game_id[5] else None)


def _read_givens(letters: str, count: int) -> bytes:
    cells = tatham.read_skips(letters)
    if len(cells) < count or cells[count:] not in (b"", b"\0", b"\1"):
        raise InvalidPuzzle(f"the given cells after the comma do not span the {count} of the grid")
    return cells[:count]


def write_tatham(clues: Clues) -> str:
    """A game id for Pattern."""
    lines = (".".join(map(str, clue)) for clue in (*clues.columns, *clues.rows))
    game_id = f"{len(clues.columns)}x{len(clues.rows)}:{'/'.join(lines)}"
    if not clues.has_givens:
        return game_id
    # Unlike Unruly, Pattern has no capital Z, and no last letter unless it skips a cell.
    letters = tatham.write_skips(clues.givens).replace("Z", "z").removesuffix("a")
    return f"{game_id},{letters}"


def _slots(length: int) -> int:
    return (length + 1) // 2


def _read_puzzlink(link: puzzlink.Link) -> bytes:
    check_size(link.rows, link.columns)
    sizes = [_slots(link.rows)] * link.columns + [_slots(link.columns)] * link.rows
    numbers, rest = puzzlink.read_numbers(link.body, sum(sizes))
    puzzlink.require_end(rest, "clue")
    clues, start = [], 0
    for size in sizes:
        clues.append([number for number in numbers[start : start + size][::-1] if number])
        start += size
    return pack(clues[link.columns :], clues[: link.columns])


def write_puzzlink(clues: Clues) -> str:
    """A puzz.link URL."""
    data.refuse_givens(clues, "puzz.link")
    height, width = len(clues.rows), len(clues.columns)
    numbers: list[int | None] = []
    for lines, length in ((clues.columns, height), (clues.rows, width)):
        for clue in lines:
            numbers += [*clue[::-1], *[None] * (_slots(length) - len(clue))]
    return puzzlink.write("nonogram", width, height, puzzlink.write_numbers(numbers))

"""Reading and writing nonograms. A reader gives packed bytes, as ``clues.pack`` makes them."""

from collections.abc import Callable, Iterator
from itertools import chain, dropwhile

from seedcore import InvalidPuzzle, batch, reading
from seedcore.errors import quoted
from seedcore.notations import urls
from seedcore.reading import Line, Record
from seedpuzzles.nonogram.formats import boxed, codes, lists, pictures, webpbn
from seedpuzzles.nonogram.formats.cursor import Cursor

_MOST_TITLES = 100


def scan(lines: Iterator[Line]) -> Iterator[Record]:
    """Every puzzle in a file of any text format, or the error that stands in its place.

    The first line that looks like a format picks it. The lines before that are titles.
    """
    cursor = Cursor(line for line in lines if not reading.is_note(line[1]))
    titles: list[Line] = []
    while cursor.skip_blanks() and len(titles) < _MOST_TITLES:
        text = cursor.text
        if reading.starts_xml(text):
            return webpbn.scan(cursor.rest())
        if lists.starts_non(text):
            return _each(cursor, lists.read_non, lists.starts_non)
        if codes.has_code(text) and not _may_be_title(text):
            return _codes(titles, cursor)
        if boxed.starts(text):
            return _each(cursor, boxed.read, boxed.starts)
        if pictures.starts(cursor.upcoming()):
            return pictures.scan(chain(titles, cursor.rest()))
        if lists.starts_sized(text):
            return _each(cursor, lists.read_sized, lists.starts_sized)
        titles.append((cursor.number, cursor.take()))
    if any(codes.has_code(text) for _, text in titles):  # They headed nothing after all.
        return _codes(titles, cursor)
    unknown = "{} starts no known format: .non, .nin, .mk, .cwd, XML, a Tatham id or puzz.link"
    return (Record(at, InvalidPuzzle(unknown.format(quoted(text)))) for at, text in titles[:1])


def _may_be_title(text: str) -> bool:
    """Whether a line with a code may only describe a puzzle of several lines below it."""
    return lists.is_header(text) or (text[0].isalpha() and " " in text and any(urls.in_line(text)))


def _codes(titles: list[Line], cursor: Cursor) -> Iterator[Record]:
    """A list of codes, which starts at the first line that has one, even a damaged one."""
    meant = dropwhile(lambda line: not (codes.has_code(line[1]) or codes.is_damaged(line)), titles)
    return codes.scan(chain(meant, cursor.rest()))


def _each(
    cursor: Cursor, read: Callable[[Cursor], bytes], starts: Callable[[str], bool]
) -> Iterator[Record]:
    """Puzzles of several lines. A reader takes all of its puzzle's lines before it judges them."""
    while cursor.skip_blanks():
        number = cursor.number
        if starts(cursor.text):
            yield Record(number, batch.attempt(read, cursor))
        elif not (text := cursor.take())[0].isalpha() and any(map(str.isdigit, text)):
            yield Record(number, InvalidPuzzle(f"{quoted(text)} belongs to no puzzle"))

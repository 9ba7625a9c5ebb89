"""Laying a whole book out, and saying what would fit when it does not."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from seedcore import PuzzleError
from seedcore.pdf import GRIDS, Pages
from seedpuzzles.book import front, panels, parts
from seedpuzzles.book.blocks import Block, Setter, Sheet, paginate
from seedpuzzles.book.bookfile import Book
from seedpuzzles.book.errors import BookError, at
from seedpuzzles.book.panels import GAP, TooSmall
from seedpuzzles.book.paper import GUTTERS, LARGE, TRIMS, Paper, Type
from seedpuzzles.book.parts import Part
from seedpuzzles.book.pictures import Press
from seedpuzzles.book.sources import Item


def lay_out(book: Book, sections: Sequence[Part], pages: Pages) -> tuple[Paper, list[Sheet]]:
    """A wider gutter may add pages, so each is tried until the book is thin enough for it."""
    sheets: list[Sheet] = []
    for most, gutter in GUTTERS.items():
        if most is None or len(sheets) <= most:
            paper = Paper(book.trim, gutter)
            sheets = paginate(_blocks(book, sections, pages, paper), paper.height)
            if most is None or len(sheets) <= most:
                break
    return paper, sheets


def _blocks(book: Book, sections: Sequence[Part], pages: Pages, paper: Paper) -> Iterator[Block]:
    setter, answers = Setter(pages, paper.width), list[Block]()
    yield front.title_page(book, setter, paper.height)
    yield from front.copyright_page(book, sections, setter, paper.height)
    yield from front.contents(book, sections, setter)
    head = parts.title(setter, front.ANSWERS, book.type.section)
    head.opens, head.names = "right page", [front.ANSWERS]
    head.footer = head.bookmark = front.ANSWERS
    for part in sections:
        with at(part.section):
            try:
                own, solved = _part(part, pages, paper, book.type, part.section.per_page, head)
            except TooSmall as error:
                raise BookError(_refusal(part, pages, paper, book.type, error.args[0])) from None
        yield from own
        answers, head = answers + solved, Block(gap=GAP * 1.5)
    yield from answers


def _part(
    part: Part, pages: Pages, paper: Paper, type: Type, per_page: int | None, head: Block
) -> tuple[list[Block], list[Block]]:
    frame = Setter(pages, paper.width), paper.height, type
    puzzles = panels.puzzles(part.puzzles, *frame, per_page)
    return [*parts.opening(part, *frame), *puzzles], parts.answers(part, *frame, head)


def _refusal(part: Part, pages: Pages, paper: Paper, type: Type, reached: float) -> str:
    """Tries the changes that a publisher could make, each by itself."""
    section = part.section

    def fits(part: Part, paper: Paper = paper, per_page: int | None = section.per_page) -> bool:
        with suppress(TooSmall):
            return bool(_part(part, pages, paper, type, per_page, Block()))
        return False

    remedies: dict[str, Sequence[object]] = {
        "per_page": [n for n in GRIDS if section.per_page and fits(part, per_page=n)],
        "trim": [name for name in TRIMS if fits(part, Paper(name, paper.gutter))],
        "variant": [name for name, sample in _other_variants(part) if fits(sample)],
    }
    ways = [f"{key} {' or '.join(map(str, found))}" for key, found in remedies.items() if found]
    if section.source == "words":
        ways.append("a smaller size or fewer words")
    what = "large print needs" if type is LARGE else "text cannot be read below"
    return (
        f"{what} {type.least:g} pt, and on {paper.trim} the smallest text of {part.heading} "
        f"would have {int(10 * reached) / 10:g} pt. "
        + (f"It would fit with {'; or with '.join(ways)}" if ways else "It needs smaller puzzles")
    )


def _other_variants(part: Part) -> Iterator[tuple[str, Part]]:
    """The section as if it had one puzzle of each listed variant."""
    section = part.section
    game, press = section.game, Press(section.game)
    for name in game.variants_of(section.edition) if section.source == "seeds" else ():
        with suppress(PuzzleError):
            puzzle = game.generate(0, variant=name, level=section.level, edition=section.edition)
            asked, answer = parts.panels_of(press, Item(puzzle, puzzle.level), part.first)
            yield name, part._replace(puzzles=[asked], answers=[answer])

"""The title page, the copyright page and the contents."""

from collections.abc import Iterator, Sequence

from seedcore.pdf import BOLD, REGULAR
from seedpuzzles.book import parts
from seedpuzzles.book.blocks import Block, Setter, Text, stack
from seedpuzzles.book.bookfile import Book
from seedpuzzles.book.errors import BookError
from seedpuzzles.book.paper import LARGE
from seedpuzzles.book.parts import Part

ANSWERS = "Answers"


def title_page(book: Book, setter: Setter, height: float) -> Block:
    """The title stands above the middle, and the publisher at the foot."""
    type, texts = book.type, book.texts
    size, _ = setter.pages.wrapped(book.title, setter.width, height * 0.3, type.title, BOLD)
    lines = (
        (book.title, max(size, type.heading), BOLD, 0),
        (texts.get("subtitle", ""), type.heading + 2, REGULAR, 12),
        ("Large print" if type is LARGE else "", type.heading, REGULAR, 12),
        (texts.get("author", ""), type.heading + 2, REGULAR, 40),
    )
    names = stack(
        setter.text(text, size, weight, centred=True, gap=gap)
        for text, size, weight, gap in lines
        if text
    )
    foot = setter.text(texts.get("publisher", ""), type.body, centred=True)
    if (spare := height - names.height - foot.height) < 0:
        raise BookError("the title, subtitle, author and publisher are too long for one page")
    page = Block(opens="right page", footer="").put(names, y=spare * 0.3)
    return page.put(foot, y=height - foot.height)


def copyright_page(
    book: Book, sections: Sequence[Part], setter: Setter, height: float
) -> Iterator[Block]:
    """It stands at the foot of its page, if it fits on one."""
    texts, size = book.texts, book.type.small
    holder = texts.get("author") or texts.get("publisher")
    claim = " ".join(filter(None, ("Copyright \u00a9", texts.get("year"), holder)))
    paragraphs = [
        book.title,
        texts.get("copyright") or (holder and f"{claim.rstrip('.')}. All rights reserved."),
        "publisher" in texts and f"Published by {texts['publisher']}",
        "isbn" in texts and f"ISBN {texts['isbn'].removeprefix('ISBN').lstrip(': ')}",
        *dict.fromkeys(credit for part in sections for credit in part.credits),
    ]
    lines = [one for text in paragraphs if text for one in setter.lines(text, size, gap=size)]
    yield Block(max(0, height - stack(lines).height), opens="page")
    yield from lines


def contents(book: Book, sections: Sequence[Part], setter: Setter) -> Iterator[Block]:
    """Each section with its puzzles' numbers and its page."""
    type = book.type
    head = parts.title(setter, "Contents", type.section)
    head.opens, head.bookmark = "right page", "Contents"
    yield head
    size = type.body + 1
    names = setter.within(setter.width - setter.pages.length("00000", size))
    rows = [(part.heading, _numbers(part), str(part.section)) for part in sections]
    for heading, numbers, name in (*rows, (ANSWERS, "", ANSWERS)):
        row = names.text(heading, size, gap=size * 0.7).put(names.text(numbers, type.small))
        row.marks.append(Text(setter.width, size, "", size, anchor="end", page_of=name))
        yield row


def _numbers(part: Part) -> str:
    last = part.first + len(part.puzzles) - 1
    return f"Puzzles {part.first} to {last}" if last > part.first else f"Puzzle {last}"

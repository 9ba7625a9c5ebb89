"""A section of the book: its rules and example, its puzzles and its answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from seedcore.pdf import BOLD
from seedpuzzles.book import examples, panels, wording
from seedpuzzles.book.blocks import Block, Image, Rule, Setter, paginate, stack
from seedpuzzles.book.bookfile import Section
from seedpuzzles.book.errors import at
from seedpuzzles.book.panels import GAP, Panel, TooSmall, needed
from seedpuzzles.book.paper import Room, Type
from seedpuzzles.book.pictures import Press
from seedpuzzles.book.sources import Item, Shelf


class Part(NamedTuple):
    """A section with all that it prints, which is yet to be laid out."""

    section: Section
    heading: str
    first: int
    """The number of its first puzzle."""
    rules: list[str]
    example: list[examples.Step]
    puzzles: list[Panel]
    answers: list[Panel]
    credits: list[str]


def _heading(section: Section, items: Sequence[Item]) -> str:
    levels = {wording.level(item.level) for item in items}
    return ", ".join([section.game.facts.title, *(levels if len(levels) == 1 else ())])


def _size(items: Sequence[Item]) -> str:
    """In words, if all have the same."""
    shapes = {getattr(item.puzzle, "size", None) or _cells(item) for item in items}
    shape = shapes.pop() if len(shapes) == 1 else None
    rows, columns = (shape, shape) if isinstance(shape, int) else shape or (0, 0)
    return f"{columns} \u00d7 {rows}" if rows else ""


def _cells(item: Item) -> tuple[int, int] | None:
    return getattr(item.puzzle, "shape", None)


def headings(chosen: Sequence[tuple[Section, Sequence[Item]]]) -> list[str]:
    """Each section's title. Two that would be the same get their sizes, or else numbers."""
    names = [section.title or _heading(section, items) for section, items in chosen]
    sizes = [_size(items) for _, items in chosen]
    for index, name in enumerate(plain := list(names)):
        rivals = {size for other, size in zip(plain, sizes, strict=True) if other == name}
        if len(rivals) > 1 and sizes[index]:
            names[index] = f"{name}, {sizes[index]}"
    seen: Counter[str] = Counter()
    for index, name in enumerate(plain := list(names)):
        seen[name] += 1
        if plain.count(name) > 1:
            names[index] = f"{name}, part {seen[name]}"
    return names


def panels_of(press: Press, item: Item, number: int, note: str = "") -> tuple[Panel, Panel]:
    """A puzzle and its answer."""
    puzzle, level, own = item.puzzle, wording.level(item.level), press.own
    title, pointer = own.title(puzzle), "Answer on page "
    heading = title or f"{press.game.facts.title}, {level}"
    names = f"puzzle {number}", f"answer {number}"
    asked = Panel(
        names[0],
        f"{number}. {heading}",
        press.puzzle(puzzle),
        own.words(puzzle),
        note,
        f"{level.capitalize()}. {pointer}" if title else pointer,
        names[1],
    )
    (picture, route), name = press.answer(puzzle), own.answer(puzzle) or title
    picture = press.key(picture, asked.picture)
    heading = f"{number}. {name}" if name else f"Puzzle {number}"
    return asked, Panel(names[1], heading, picture, (), wording.moves(route), "Page ", names[0])


def gather(section: Section, items: Sequence[Item], heading: str, first: int, shelf: Shelf) -> Part:
    """Draws a section's pictures. Rules that its puzzles do not all share stand under each."""
    press = Press(section.game)
    particulars = [press.particulars(item.puzzle) for item in items]
    shared, rules = len(set(particulars)) == 1, [press.own.rules or section.game.facts.rules]
    if shared and particulars[0]:
        rules.append(wording.of_section(particulars[0]))
    pairs = []
    for number, (item, note) in enumerate(zip(items, particulars, strict=True), first):
        with at(item.origin or item.puzzle.id):
            pairs.append(panels_of(press, item, number, "" if shared else note))
    credits = [credit for item in items if (credit := press.own.credit(item.puzzle))]
    example = examples.worked(press, items[0].puzzle, shelf.has)
    puzzles, answers = map(list, zip(*pairs, strict=True))
    return Part(section, heading, first, rules, example, puzzles, answers, credits)


def title(setter: Setter, text: str, size: float) -> Block:
    """A heading over a rule."""
    rule = Block(8, [Rule(0, 2, setter.width)])
    return stack([setter.text(text, size, BOLD), rule])


def _step(
    step: examples.Step, scale: float, setter: Setter, height: float, type: Type
) -> Iterator[Block]:
    """The text stands beside the picture if that leaves it a fair width, and otherwise below."""
    picture = step.picture
    most = min(setter.width / picture.width, height / picture.height)
    if most < needed(picture, Room(0, type.least)):
        raise TooSmall(most * picture.smallest)
    scale = min(most, scale)
    block = Block(picture.height * scale, [Image(0, 0, picture, scale)], gap=GAP / 2)
    left = picture.width * scale + GAP
    if setter.width - left >= 10 * type.body:
        text = setter.within(setter.width - left).text(step.text, type.body)
        if text.height <= height:
            yield block.put(text, left, max(0, (block.height - text.height) / 2))
            return
    first, *rest = setter.lines(step.text, type.body)
    yield from (
        [block.put(first), *rest]
        if block.height + first.height <= height
        else [block, first, *rest]
    )


def opening(part: Part, setter: Setter, height: float, type: Type) -> list[Block]:
    """The section's title, rules and example, which loses its second step if that saves a page."""
    shorter = part._replace(example=part.example[:2] + part.example[2:][-1:])
    ways = (list(_opening(one, setter, height, type)) for one in (part, shorter))
    return min(ways, key=lambda way: sum(bool(page.placed) for page in paginate(way, height)))


def _opening(part: Part, setter: Setter, height: float, type: Type) -> Iterator[Block]:
    head = title(setter, part.heading, type.section)
    head.opens = "page" if part.section.number > 1 else "right page"
    head.footer = head.bookmark = part.heading
    head.names.append(str(part.section))
    yield head
    for paragraph in filter(None, part.rules):
        yield from setter.lines(paragraph, type.body, gap=type.body / 2)
    if part.example:
        label = setter.text("An example", type.heading, BOLD, gap=type.body)
        room = height - label.height - GAP
        scale = max(needed(step.picture, type.aside) for step in part.example)
        steps = (_step(step, scale, setter, room, type) for step in part.example)
        first, *rest = chain.from_iterable(steps)
        yield from (label.put(first), *rest)


def answers(part: Part, setter: Setter, height: float, type: Type, head: Block) -> list[Block]:
    """The section's answers under its title, which follows ``head``."""
    head.put(setter.text(part.heading, type.heading, BOLD, gap=GAP / 2 * bool(head.height)))
    first, *rest = panels.answers(part.answers, setter, height, type)
    first.gap = GAP / 4
    if head.height + first.gap + first.height > height:
        return [head, first, *rest]
    return [head.put(first), *rest]

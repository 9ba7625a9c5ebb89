"""A booklet to print: a cover, the puzzles with their codes, and the answers."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

import seedcore
from seedcore import Unsupported
from seedcore.arguments import listed
from seedcore.errors import quoted
from seedcore.files import replacing
from seedcore.pdf import BOLD, GRIDS, Pages, Unprintable, draw_svg
from seedcore.svg import FAINT, PENCIL
from seedpuzzles.bank.entries import Entry
from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.storage import PathLike

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
"""Width and height in points."""

_ANSWERS = {1: 2, 2: 4, 4: 6, 6: 6}
"""For each, how many answers go on a page."""
_MARGIN, _GAP = 48.0, 22.0
_CAPTION, _FOOTNOTE = 30.0, 12.0


class _Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def write(
    plan: Plan,
    source: Iterator[Entry],
    path: Path,
    paper: str = "a4",
    per_page: int = 2,
    font: PathLike | None = None,
) -> None:
    """Writes the PDF."""
    if str(paper).lower() not in PAPERS:
        raise Unsupported(f"the paper is one of {listed(PAPERS)}, not {quoted(paper)}")
    if type(per_page) is not int or per_page not in GRIDS:
        raise Unsupported(f"the puzzles a page are one of {listed(GRIDS)}, not {quoted(per_page)}")
    try:
        with replacing(path) as file:
            pages = Pages(file, PAPERS[paper.lower()], plan.title, font)
            entries = list(source)
            _refuse_unprintable({entry.game for entry in entries})
            _Booklet(pages, plan.title, entries, per_page).draw()
            pages.save()
    except Unprintable as error:
        raise BankError(str(error)) from None


def _refuse_unprintable(games: set[str]) -> None:
    hidden = {name for name in games if seedcore.game(name).facts.hides_information}
    if hidden:
        others = ",".join(sorted(games - hidden))
        raise BankError(
            f"paper cannot reveal things as a game goes on, so {listed(sorted(hidden))} cannot be "
            "printed" + (others and f"; choose the others, as with --game {others}")
        )


def _spelled(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def _title(game: str) -> str:
    return seedcore.game(game).facts.title


class _Booklet:
    def __init__(self, pages: Pages, title: str, entries: Sequence[Entry], per_page: int) -> None:
        self._pages, self._title, self._entries, self._per_page = pages, title, entries, per_page
        self._answers = _ANSWERS[per_page]
        self._first_answers = 2 + math.ceil(len(entries) / per_page)

    def draw(self) -> None:
        self._cover()
        for index, box in self._boxes("Puzzles", self._per_page):
            self._puzzle(index, box)
        for index, box in self._boxes("Answers", self._answers):
            self._answer(index, box)

    def _cover(self) -> None:
        pages = self._pages
        middle, room, y = pages.width / 2, pages.width - 2 * _MARGIN, pages.height * 0.24
        size, lines = pages.wrapped(self._title, room, pages.height * 0.2, 34, BOLD)
        for line in lines:
            pages.text(middle, y, line, size, weight=BOLD, anchor="middle")
            y += size * 1.25
        summary = f"{len(self._entries):,} puzzle{'s' * (len(self._entries) > 1)}"
        if days := sorted({entry.day for entry in self._entries if entry.day}):
            summary += ", " + " to ".join(map(_spelled, dict.fromkeys([days[0], days[-1]])))
        pages.text(middle, y, summary, 13, colour=PENCIL, anchor="middle")
        counts = Counter(_title(entry.game) for entry in self._entries)
        y += 54
        step = min(20, (pages.height - 2 * _MARGIN - y) / (len(counts) + 1))
        for name, count in counts.items():
            pages.text(middle - 100, y, name, step * 0.6)
            pages.text(middle + 100, y, f"{count:,}", step * 0.6, anchor="end")
            y += step
        note = f"The answers begin on page {self._first_answers}."
        pages.text(middle, pages.height - _MARGIN, note, 10, colour=PENCIL, anchor="middle")

    def _boxes(self, part: str, per_page: int) -> Iterator[tuple[int, _Box]]:
        """Each entry's index and its room, on pages that are begun as they are needed."""
        pages, (across, down) = self._pages, GRIDS[per_page]
        top, full = _MARGIN + 20, pages.width - 2 * _MARGIN
        width = (full + _GAP) / across - _GAP
        height = (pages.height - _MARGIN - 6 - top + _GAP) / down - _GAP
        for index in range(len(self._entries)):
            row, column = divmod(index % per_page, across)
            if index % per_page == 0:
                number = pages.turn(bookmark=None if index else part)
                pages.text(_MARGIN, _MARGIN, self._title, 9, colour=PENCIL, room=full - 50)
                pages.text(_MARGIN + full, _MARGIN, part, 9, colour=PENCIL, anchor="end")
                pages.rule(_MARGIN, _MARGIN + 6, full, FAINT)
                pages.text(pages.width / 2, pages.height - 34, str(number), 9, anchor="middle")
            x, y = _MARGIN + column * (width + _GAP), top + row * (height + _GAP)
            yield index, _Box(x, y, width, height)

    def _caption(self, index: int, box: _Box, details: list[str]) -> None:
        entry, pages = self._entries[index], self._pages
        heading = f"{index + 1}.  {_title(entry.game)}, {entry.level}"
        middle = box.x + box.width / 2
        pages.text(middle, box.y + 10, heading, 12, weight=BOLD, anchor="middle", room=box.width)
        line = "  ·  ".join(details)
        pages.text(middle, box.y + 23, line, 8.5, colour=PENCIL, anchor="middle", room=box.width)

    def _board(self, entry: Entry, picture: str, box: _Box, below: float) -> float:
        """Draws a board under its caption, and gives the y of its lower edge."""
        room = box.x, box.y + _CAPTION, box.width, box.height - _CAPTION - below
        try:
            return draw_svg(self._pages, picture, *room)
        except Unprintable as error:
            raise error.at(entry.id) from None

    def _puzzle(self, index: int, box: _Box) -> None:
        entry = self._entries[index]
        details = [entry.variant]
        details += [f"Daily {entry.number}"] if entry.number and entry.number > 0 else []
        details += [_spelled(entry.day)] if entry.day else []
        details += [f"Code {code}"] if (code := entry.puzzle.code) else []
        self._caption(index, box, details)
        y = self._board(entry, entry.puzzle.to_svg(), box, _FOOTNOTE) + 9
        note = f"{entry.id}  ·  answer on page {self._first_answers + index // self._answers}"
        middle = box.x + box.width / 2
        self._pages.text(middle, y, note, 7, colour=PENCIL, anchor="middle", room=box.width)

    def _answer(self, index: int, box: _Box) -> None:
        entry, pages = self._entries[index], self._pages
        game, solution = seedcore.game(entry.game), entry.solution
        details = [solution["name"]] if "name" in solution else []
        self._caption(index, box, [*details, f"puzzle on page {2 + index // self._per_page}"])
        moves = ", ".join(solution.get("moves", ())) if game.facts.kind == "moves" else ""
        size, lines = pages.wrapped(moves, box.width, box.height / 2, 9)
        picture = game.start(entry.puzzle, solution).to_svg()
        y = self._board(entry, picture, box, len(lines) * size * 1.25)
        for line in lines:
            y += size * 1.25
            pages.text(box.x + box.width / 2, y, line, size, anchor="middle")

"""Sees to it that a line with a puzzle's link is read or refused, whatever a game's reader does."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeAlias

from attrs import define

from seedcore.errors import InvalidPuzzle, PuzzleError, quoted
from seedcore.notations import urls
from seedcore.notations.urls import Url
from seedcore.reading.line_kinds import is_blank, is_note
from seedcore.reading.text_lines import Line, Record

__all__ = ["Links", "starts_link"]

_Reader: TypeAlias = Callable[[Iterator[Line]], Iterable[Record]]

_CREDIT = re.compile(r"\W*+(?:source|credit|origin(?:al)?|via|(?:\w++ )?from)s?\b", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_]{2}")
_MARKDOWN = re.compile(r'\s*+\[[^\[\]"]*+\]')


def starts_link(text: str) -> bool:
    """Whether a line is ``[1](URL)`` or ``[1] URL``, whose bracket opens no list."""
    label = _MARKDOWN.match(text)
    return label is not None and any(urls.in_line(text[label.end() :]))


@define
class _Mention:
    """A line with URLs."""

    line: int
    urls: list[Url]
    rest: str
    """Its text without them."""
    attached: bool
    """Whether it stands right under a line that has no URL."""
    below: str = ""
    """The next line that is neither blank nor a comment."""

    @property
    def has_words(self) -> bool:
        return _WORDS.search(self.rest) is not None

    @property
    def is_credit(self) -> bool:
        """Whether its words say that the URL is where a puzzle came from."""
        return _CREDIT.match(self.rest) is not None

    @property
    def is_hidden(self) -> bool:
        """Whether the reader sees only its words, lest it take a credit for another puzzle."""
        return self.is_credit and any(url.subject for url in self.urls)


class Links:
    """Watches a reader go through one file, and settles the URLs that it passes over."""

    def __init__(self, game: str, reader: _Reader) -> None:
        self._game, self._reader = game, reader
        self._open: deque[_Mention] = deque()
        """The lines with URLs that no record has reached yet."""
        self._last: Record | None = None
        """The latest record, unless its line had a URL."""
        self._held: tuple[_Mention, Record] | None = None
        """A link among words, which may turn out to head a grid of the same puzzle."""

    def scan(self, lines: Iterable[Line]) -> Iterator[Record]:
        """The reader's records, and one for each link that would have been lost."""
        try:
            for record in self._reader(self._watched(lines)):
                if self._held or (self._open and self._open[0].line <= record.line):
                    yield from self._reach(record)
                else:
                    self._last = record
                    yield record
        except InvalidPuzzle:
            yield from self._settle([], None, ended=True)
            raise
        yield from self._settle(list(self._open), None, ended=True)

    def _watched(self, lines: Iterable[Line]) -> Iterator[Line]:
        above, waiting = "", None
        for line in lines:
            text = line[1]
            if waiting and not (is_blank(text) or is_note(text)):
                waiting.below, waiting = text, None
            if "/" in text and not is_note(text) and (found := list(urls.in_line(text))):
                waiting = _Mention(line[0], found, urls.without(text, found), not is_blank(above))
                self._open.append(waiting)
                above = ""
                yield (line[0], waiting.rest) if waiting.is_hidden else line
            else:
                above = text
                yield line

    def _reach(self, record: Record) -> Iterator[Record]:
        passed = []
        while self._open and self._open[0].line < record.line:
            passed.append(self._open.popleft())
        own = self._open.popleft() if self._open and self._open[0].line == record.line else None
        yield from self._settle(passed, None if own else record, ended=False)
        self._last = None if own else record
        if own and own.is_hidden and isinstance(record.value, PuzzleError):
            record = Record(own.line, self._read(own) or self._refusal(own))
        elif own and len(own.urls) > 1 and len(self._puzzles(own)) > 1:
            record = Record(own.line, self._read(own))
        if own and own.has_words and not isinstance(record.value, PuzzleError):
            self._held = own, record
        else:
            yield record

    def _settle(self, passed: list[_Mention], grid: Record | None, ended: bool) -> Iterator[Record]:
        """Takes the lines that gave no record. ``grid`` is the next one, if it has no URL."""
        if self._held:
            (heading, link), self._held = self._held, None
            if not (grid and grid.value == link.value) or self._is_whole(heading):
                yield link
        neighbours = [record.value for record in (self._last, grid) if record]
        for mention in passed:
            heads = grid is not None and (mention.is_credit or not self._is_whole(mention))
            follows = self._last is not None and mention.attached and mention.has_words
            if mention.is_credit and (heads or follows):
                continue
            found = self._read(mention)
            if found is not None and not isinstance(found, PuzzleError):
                if not (mention.has_words and found in neighbours):
                    yield Record(mention.line, found)
            elif any(url.is_puzzle for url in mention.urls):
                if not (heads or follows):
                    yield Record(mention.line, self._refusal(mention, found))
            elif not (mention.has_words or grid or (ended and self._last)):
                yield Record(mention.line, self._refusal(mention))  # It stands among links.

    def _is_whole(self, mention: _Mention) -> bool:
        """Whether the line below is an item of a list, as this one then is: a link or a puzzle."""
        is_link = any(url.is_puzzle for url in urls.in_line(mention.below))
        return is_link or any(not isinstance(v, PuzzleError) for v in self._alone(mention.below))

    def _alone(self, text: str) -> Iterator[object]:
        return (record.value for record in self._reader(iter([(1, text)])))

    def _outcomes(self, mention: _Mention) -> Iterator[object]:
        return chain.from_iterable(self._alone(url.written) for url in mention.urls)

    def _puzzles(self, mention: _Mention) -> set[object]:
        return {value for value in self._outcomes(mention) if not isinstance(value, PuzzleError)}

    def _read(self, mention: _Mention) -> object:
        """The puzzle or the error that the URLs give on their own, or None."""
        if len(puzzles := self._puzzles(mention)) > 1:
            return InvalidPuzzle("the line has more than one puzzle; give each its own line")
        return puzzles.pop() if puzzles else next(self._outcomes(mention), None)

    def _refusal(self, mention: _Mention, error: object = None) -> InvalidPuzzle:
        url = max(mention.urls, key=lambda url: url.is_puzzle)
        if isinstance(error, InvalidPuzzle) and url.subject:
            return error
        fault = f"is to {url.subject}, and " if url.subject else ""
        return InvalidPuzzle(
            f"the link {quoted(url.address)} {fault}cannot be read as {self._game}; "
            "if it only names a source, start its line with #"
        )

"""The URLs in a line of text, and which of them stand for puzzles."""

import pkgutil
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self
from urllib.parse import unquote

__all__ = ["Permalink", "Url", "in_line", "without"]

# Quotes, brackets, bars and stars are left out: they stand round a link, and are in no puzzle's.
_WORD = re.compile(r"(?:[\w.~:/?#@!$&+=%\\-]|[,;](?!https?:|www\.))++", re.ASCII | re.I)
_SIGN = re.compile(r"://|\.[a-z]{2,20}(?::\d+)?/|\.html?[?#%]|\bp\?", re.ASCII | re.I)
_SCHEME = re.compile(r"https?:|file:|www\.", re.I)
_QUERY = re.compile(r"(\bp(?:\.html)?/?)?\?(?:[\w.-]++=[^&?#]*+&)*+([^&?#]*+)", re.ASCII | re.I)
_FRAGMENT = re.compile(r"#(\d\w*+[:#][^&?]*)", re.ASCII)
_PAGE = re.compile(r"(?<!\w)(\w++)(?:\.html?|/)?(?:\?[^#?]*+)?$", re.ASCII)
_OTHER_PLAYERS = re.compile(
    r"[?#]m=(?:solve|edit)&|[?&](?:problem|pzpr|puzzle|puzzleid|bd|load)=[^&]"
    r"|(?:sudokupad\.app|crackingthecryptic\.com/(?:sudoku|webapp))/\w|f-puzzles\.com/\?",
    re.I,
)
_TATHAMS_PUZZLES = (pkgutil.get_data("seedcore.notations", "tatham.txt") or b"").decode().split()
"""The names of his programs."""


class Permalink(NamedTuple):
    """A link to one of Simon Tatham's puzzles."""

    program: str | None
    """The puzzle that the page is named after, in lower case, if it is."""
    game_id: str


class Url(NamedTuple):
    """A URL in a line."""

    written: str
    """As the line has it."""
    address: str
    """Without the escapes of URLs, HTML and Markdown, and without the fields after it."""

    @classmethod
    def of(cls, written: str) -> Self:
        """The URL that some text starts with."""
        text = written.replace("&amp;", "&").replace("\\", "").partition(";")[0]
        # Only a game id has commas of its own, and whatever escapes its colon escapes them too.
        if re.search("%2c|%3a", text, re.I) or not _FRAGMENT.search(unquote(text)):
            text = text.partition(",")[0]
        address = unquote(text)
        bare = address.rstrip(".,:!?_~")
        tail = address[len(bare) :]
        # A full stop may be a cell, so it is left to the notation.
        return cls(written, bare + tail[: len(tail) - len(tail.lstrip("."))])

    def puzzlink_path(self, *genres: str) -> str | None:
        """``genre/columns/rows/body``, even if it is damaged, from puzz.link or a copy of it.

        Any host may run the player. Its page is ``p``, and any other must name one of the genres.
        """
        for page, query in _QUERY.findall(self.address):
            path: str = query.removesuffix("=")  # Some sites add this to a key that has no value.
            genre = re.match(r"([a-z][a-z0-9.-]*)(?:_edit|_play)?(?:/|$)", path.lower())
            if genre and (page or (genre[1] in genres and re.search(r"/\d+/\d+/", path))):
                return path
        return None

    @property
    def permalink(self) -> Permalink | None:
        """The game id or random seed in the fragment, if there is one."""
        if not (fragment := _FRAGMENT.search(self.address)):
            return None
        page = _PAGE.search(self.address[: fragment.start()].lower())
        program = page[1] if page and page[1] in _TATHAMS_PUZZLES else None
        return Permalink(program, fragment[1].rstrip(".,"))

    @property
    def subject(self) -> str | None:
        """What it opens, in words, if it is puzz.link's or one of Tatham's."""
        if path := self.puzzlink_path():
            return f"a puzz.link puzzle of the genre {path.partition('/')[0][:40]!r}"
        if (link := self.permalink) and link.program:
            return f"Simon Tatham's {link.program.title()}"
        return None

    @property
    def is_puzzle(self) -> bool:
        """Whether it is known to open a puzzle, be it in a form that no game reads."""
        return bool(self.subject or _OTHER_PLAYERS.search(self.address))


def in_line(text: str) -> Iterator[Url]:
    """Each URL, without the words, fields, punctuation or Markdown round it."""
    if not _SIGN.search(text):
        return
    for word in _WORD.findall(text):
        if sign := _SIGN.search(word):
            start = max(word.rfind(mark, 0, sign.start()) for mark in ",;") + 1
            scheme = _SCHEME.search(word, start, sign.end())
            yield Url.of(word[scheme.start() if scheme else start :])


def without(text: str, found: Iterable[Url]) -> str:
    """A line without some of its URLs, which are given in their order."""
    parts, start = [], 0
    for url in found:
        at = text.index(url.written, start)
        parts.append(text[start:at])
        start = at + len(url.written)
    return "".join([*parts, text[start:]])

"""Finds where a source file lists games. Pygments tells its code from its comments and strings.

Any file may name a few games in a comment, a docstring or a sentence. Beyond that:

- A test or a sample plan may use games as examples, but not tabulate many or pin their set.
- Other code may name one game, as its default. It may not branch on a game, or key a table by one.
"""

import re
from itertools import groupby
from pathlib import PurePath

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, Number, String

from tooling.generate import END, MARK

LANGUAGES = {
    **dict.fromkeys((".py", ".pyi"), "python"),
    **dict.fromkeys((".ts", ".mts"), "typescript"),
    **dict.fromkeys((".js", ".mjs"), "javascript"),
    **dict.fromkeys((".yml", ".yaml"), "yaml"),
    ".rs": "rust",
    ".toml": "toml",
    ".sh": "bash",
    ".css": "css",
    ".html": "html",
}
MOST_EXAMPLES = 8
"""How many games a sentence, or a table in a test, may name."""

_QUOTED = r"""["'`](?:{names})\.?["'`]"""
_BRANCHES = [
    rf"(?:[=!]=|\b(?:case|in|is|feature *=))\s*[(\[{{]?\s*{_QUOTED}",
    rf"{_QUOTED}\s*(?:[=!]=|=>|(?:not )?in\b|[\])]\.(?:includes|contains|has)\b)",
    rf"\b(?:starts_?with|ends_?with|includes|contains|has|eq)\(+&?{_QUOTED}",
    rf"\bmatches!\([^,]*,\s*{_QUOTED}",
    r"\b(?:isinstance\([^,]*,|instanceof|is) +(?:{names})\b",
    r"""(?:[{,]|^)\s*["']?(?:{names})["']?\s*:(?!:)""",  # A key.
    r"""data-game\W?=["']?(?:{names})\b""",
]
_MORE_BRANCHES = {
    "bash": [r"""(?:^|\bin|;;)\s*"?(?:{names})"?\)""", r""" [=!]?= "?(?:{names})\b"""],
    "css": [r"[.#](?:{names})\b"],
    "toml": [r"""^\s*"?(?:{names})"?\s*="""],
}
_ALL_GAMES = r"(?:\bgames\(\)|\bGAMES\b)"
_EQUALS = r"[\s)]*(?:\.length[\s)]*)?(?:===?|\.to(?:Be|Equal|StrictEqual|HaveLength)\()\s*"


def language_of(path, text):
    """None for what is no source. A script without an ending is known by its first line."""
    script = "bash" if re.match(r"#!.*sh\b", text) else None
    manifest = "json" if re.fullmatch(r"(package|tsconfig.*)\.json", path.name) else None
    return LANGUAGES.get(path.suffix) or script or manifest


def _holds_examples(path):
    """A test, or a bank's plan, which is a user's input and chooses its own games."""
    is_plan = path.parent.name == "plans" and path.suffix == ".toml"
    return is_plan or not {"tests", "test", "e2e"}.isdisjoint(path.parts)


def hand_written(text):
    """The text with its generated lines left blank."""
    comment = rf"^[^\w\n]*{re.escape(MARK)}"
    part = re.compile(rf"{comment}(?s:.*?){END}", re.M)
    if part.search(text):
        return part.sub(lambda found: "\n" * found[0].count("\n"), text)
    head = "\n".join(text.splitlines()[:3])
    return "" if re.search(comment, head, re.M) else text


def _kind(token):
    kind, _ = token
    if kind in String.Doc or (kind in Comment and kind not in Comment.Preproc):
        return "remark"
    return "string" if kind in String else "number" if kind in Number else "code"


def _pieces(text, language):
    """Runs of remarks, strings, numbers and other code, each with its line."""
    line, tokens = 1, get_lexer_by_name(language, stripnl=False).get_tokens(text)
    # JSON's keys are strings like any other.
    tokens = ((String if language == "json" and t in Name else t, value) for t, value in tokens)
    for kind, run in groupby(tokens, _kind):
        piece = "".join(value for _, value in run)
        yield kind, piece, line
        line += piece.count("\n")


class Finder:
    """Is given each way to spell a game, in lower case, with the game's id."""

    def __init__(self, spellings):
        self.spellings = spellings
        self.names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))

    def named(self, text):
        """The games in a text, in order, also where one is a part of an identifier."""
        parts = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).replace("_", " ").lower()
        return [self.spellings[one] for one in re.findall(rf"\b(?:{self.names})\b", parts)]

    def faults(self, path, text):
        """What is wrong with one file, whose path is from the repository's root."""
        path = PurePath(path)
        language, text = language_of(path, text), hand_written(text)
        if language is None or not (self.named(text) or re.search(_ALL_GAMES, text)):
            return []
        found, code, outline, uses = [], "", "", {}
        for kind, piece, line in _pieces(text, language):
            games = [] if kind == "number" else self.named(piece)
            if kind == "remark" or (kind == "string" and self._is_sentence(piece, games)):
                if len(set(games)) > MOST_EXAMPLES:
                    found.append((line, f"lists {len(set(games))} games in words"))
            else:
                uses = dict.fromkeys(games, line) | uses
            blank = "\n" * piece.count("\n")
            code += blank if kind == "remark" else piece
            # Brackets in a string are not the code's.
            outline += {"remark": blank, "string": f" {' '.join(games)} {blank}"}.get(kind, piece)
        if _holds_examples(path):
            found += [*self._tables(outline), *self._pins(code)]
        else:
            found += self._branches(code, language)
            if len(uses) > 1:
                found.append((min(uses.values()), f"names {', '.join(sorted(uses))}"))
        return [f"{path.as_posix()}:{line}: {fault}" for line, fault in sorted(set(found))]

    @staticmethod
    def _is_sentence(text, games):
        return len(text.split()) > 2 * len(games) + 1

    def _branches(self, code, language):
        for pattern in (*_BRANCHES, *_MORE_BRANCHES.get(language, ())):
            for found in re.finditer(pattern.replace("{names}", self.names), code, re.M | re.I):
                yield _line(code, found.end()), "branches on a game, or has one as a key"

    def _tables(self, code):
        """Brackets that name many games, with those of the rows inside. A body is no table."""
        stack = [(0, set(), False)]
        for found in re.finditer(r"(\)|=>)?\s*[(\[{]|[)\]}]|[^()\[\]{}=]+|=", code):
            text = found[0]
            if found[1] == ")" and len(stack) > 1:
                yield from self._close(stack, code)
            if text[-1] in "([{":
                stack.append((found.end(), set(), bool(found[1]) and text[-1] == "{"))
            elif text in ")]}" and len(stack) > 1:
                yield from self._close(stack, code)
            else:
                stack[-1][1].update(self.named(text))

    @staticmethod
    def _close(stack, code):
        start, games, is_body = stack.pop()
        if is_body:
            return
        if len(games) > MOST_EXAMPLES:
            yield _line(code, start), f"has a table of {len(games)} games"
        else:
            stack[-1][1].update(games)

    def _pins(self, code):
        """The list of all games, compared with a number or with names."""
        literal = rf"""(?:\d+\b|(?:set\()?[(\[{{]\s*["'](?:{self.names})["'])"""
        for found in re.finditer(_ALL_GAMES + _EQUALS + literal, code):
            yield _line(code, found.start()), "pins the set of games"


def _line(text, offset):
    return text.count("\n", 0, offset) + 1

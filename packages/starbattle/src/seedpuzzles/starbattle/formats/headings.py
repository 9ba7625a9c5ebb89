"""The stars a house that a title states, told apart from the stars of a rating."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_STAR = r"(?:stars?\b(?!\s*battle)|[\u2605\u2606\u2b50]\ufe0f?|\*(?! ?\d+\b))"
_MENTION = re.compile(
    rf"(?<![\w.])(?P<counted>\d{{1,3}})[\s-]*{_STAR}"
    r"|\bstars?(?: (?:per|a|in each) \w+)?[\s\"']*[:=,;\t][\s\"']*(?P<keyed>\d{1,3})\b"
    r"|\b\d+x\d+-(?P<variant>\d{1,3})\b",
    re.IGNORECASE | re.ASCII,
)
_SIZE_AND_STARS = re.compile(r"([4-9]|\d\d)(?:[\s,;x]+\1)?[\s,;]+([1-6])", re.ASCII)
_FILLER = re.compile(r"[\W\d_x]*", re.IGNORECASE)

_PER_HOUSE = re.compile(r"\s*(?:per|each|(?:in |for )?(?:each|every)|a (?:row|line|house))\b", re.I)
_RATING = r"\b(?:difficult\w*|hardness|rat(?:ed|ings?)|rank\w*|grade[ds]?|score|reviews?|level)\b"
_RATING_JUST_BEFORE = re.compile(rf"{_RATING}\W*$|(?<![\dx])\d\s*(?:/|of|out of)\s*$", re.I)
_RATING_IN_CLAUSE = re.compile(rf"{_RATING}[^\w,;|]*+[^\d,;|]*$", re.I)
_RATING_AFTER = re.compile(rf"\s*(?:(?:out )?of \d|/\s*\d+\b|(?:in |for )?{_RATING}\W*$)", re.I)
_NEAR = 60
"""How many characters on each side of a number can make it a rating."""


class Stated(NamedTuple):
    """A number of stars in a title."""

    stars: int
    is_sure: bool
    """Whether the title leaves no doubt that this is the rule."""


def fits(stars: int, size: int) -> bool:
    """Whether a grid has room for so many stars a house. Two lines hold one in two columns."""
    return stars == 1 or size >= 4 * stars


def mentions_stars(text: str) -> bool:
    """Whether a line gives a number of stars, as a rule or as a rating."""
    return bool(_SIZE_AND_STARS.fullmatch(text) or _MENTION.search(text))


def stated(title: str, above: str = "") -> Iterator[Stated]:
    """Each number of stars in a title, but for ratings. The line ``above`` may announce one."""
    if match := _SIZE_AND_STARS.fullmatch(title):
        # With just two numbers, the second may be another size, or the puzzle's number.
        yield Stated(int(match[2]), len(re.findall(r"\d+", title)) > 2)
    start = 0
    for match in _MENTION.finditer(title):
        before, after = title[start : match.start()][-_NEAR:], title[match.end() :][:_NEAR]
        is_alone = not start and _FILLER.fullmatch(before + after) is not None
        if is_alone and not _RATING_JUST_BEFORE.search(before):
            before = above[-_NEAR:] if _RATING_JUST_BEFORE.search(above[-_NEAR:]) else before
        start = match.end()
        is_rating = (
            _RATING_JUST_BEFORE.search(before)
            or (match["counted"] and _RATING_IN_CLAUSE.search(before))
            or _RATING_AFTER.match(after)
        )
        stars = int(match["counted"] or match["keyed"] or match["variant"])
        if match["variant"] or _PER_HOUSE.match(after):
            yield Stated(stars, True)
        elif not is_rating:
            yield Stated(stars, is_alone or not match["counted"])


def rule(numbers: list[Stated], is_plausible: Callable[[int], bool]) -> list[int]:
    """The numbers that could be a grid's rule. A doubtful one must suit the grid."""
    sure = [one.stars for one in numbers if one.is_sure]
    return sure[-1:] or sorted(filter(is_plausible, {one.stars for one in numbers}))

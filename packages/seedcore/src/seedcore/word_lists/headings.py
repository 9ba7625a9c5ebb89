"""The lines that name a list, and are no part of it."""

import re

_OF_WORDS = re.compile(
    r"""(?:total:?\ )?(?:(?:can\ you\ )?(?:find|circle|look\ for)\ )?
    (?:(?:all|the|these|following|my|our|this\ week.s|hidden|spelling|sight|key|\d+)\ ){0,5}
    (?: (?:list\ of\ |number\ of\ )?words
        (?:\ (?:to\ (?:find|search|look\ for|learn)|below|hidden|in\ the\ \w+|of\ the\ week))?
      | word\ ?(?:list|bank|box|count|search) | vocab(?:ulary)?\ (?:list|words) | spelling\ list
    ) [\s:=]*(?:\(?\d+(?:\ words)?\)?)?[.:!?]?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_OF_A_LESSON = re.compile(
    r"""(?:\w+\ ){0,3}(?:week|unit|lesson|list|chapter|grade|year|term|module|set)\ \#?\d\d?\b.*
    | .*\b(?:word\ ?(?:list|bank|search)|(?:spelling|vocabulary|sight)\ (?:list|words))\b.*
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ONE_WORD = re.compile(r"words?|vocab(?:ulary)?|spellings", re.IGNORECASE)
_LONGEST = 100


def is_heading(text: str) -> bool:
    """Whether a line only announces words, as ``Word Bank`` and ``Find these 10 words`` do."""
    return len(text) <= _LONGEST and _OF_WORDS.fullmatch(text.strip("*_ ")) is not None


def names_a_lesson(text: str) -> bool:
    """Whether a line is like ``Week 3`` or ``Autumn spelling words``."""
    return is_heading(text) or (len(text) <= _LONGEST and bool(_OF_A_LESSON.fullmatch(text)))


def names_the_words(text: str) -> bool:
    """Whether a first line or a column's name says that the words are below it."""
    return _ONE_WORD.fullmatch(text) is not None or is_heading(text)


def is_label(text: str) -> bool:
    """Whether what stands before a colon is no word, as in ``Week 3:`` or ``Word 12:``."""
    return names_the_words(text.rstrip("0123456789 ")) or names_a_lesson(text)

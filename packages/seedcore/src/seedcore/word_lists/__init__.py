"""Lists of words as people keep them, for the games that make a puzzle from a user's own."""

from seedcore.word_lists.headings import is_heading
from seedcore.word_lists.markers import unmarked
from seedcore.word_lists.text import (
    COMMAS,
    ListWarning,
    WordList,
    entries_of,
    fields,
    is_file_name,
    read,
    text_of,
)

__all__ = [
    "COMMAS",
    "ListWarning",
    "WordList",
    "entries_of",
    "fields",
    "is_file_name",
    "is_heading",
    "read",
    "text_of",
    "unmarked",
]

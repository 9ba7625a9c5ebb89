"""The numbers, letters and bullets in front of a list's entries.

``1. FC Köln``, ``7 Up`` and ``E. coli`` start as numbered entries do, so the whole list decides.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

_BULLETS = (
    "+>\u2460-\u2473\u2776-\u277f"  # With the numbers in circles.
    "\xb7\u2022\u2023\u2043\u2192\u25a0\u25a1\u25aa\u25ab\u25b6\u25ba\u25c6\u25cb\u25cf\u25e6"
    "\u2605\u2610\u2611\u2612\u2713\u2714\u27a2\u27a4\uf0a7\uf0b7"  # The last two are Word's.
)
_DASHES = "\\-\u2013\u2014"
_BULLET = re.compile(
    rf"(?:[{_BULLETS}]\s*|\*(?:\s+|(?!\*|.*\*$))|[{_DASHES}](?:\s+|$)|\[[ xX]?\]\s*|_{{3,}}\s*)++"
)
_DASH = re.compile(rf"[{_DASHES}](?=\w)")
_NUMBER = re.compile(
    rf"""(?:\#|\(|\[|no\.\ ?|q(?=\d+[.:)])|\d\d?\.(?=[1-9]\d?\ ))?(?P<number>\d{{1,3}})
    (?: (?P<sign>\.?[)\]\uff09]|[.:\uff0e](?!\d)|\ [{_DASHES}]\ )\s* | (?:\.0)?(?:\s+|$) | -(?=\D) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LETTER = re.compile(r"\(?([a-z]|[ivx]{2,5})[.)](?:\s+|$)", re.IGNORECASE)


class Entry(NamedTuple):
    """An entry without its marker. The text is empty if the marker stood alone."""

    text: str
    is_marked: bool


def _numbers(entries: Sequence[str]) -> dict[int, int]:
    """Where the text starts in each numbered entry."""
    found = {at: match for at, entry in enumerate(entries) if (match := _NUMBER.match(entry))}
    alone = {at for at, match in found.items() if match.end() == len(entries[at])}
    words = len(entries) - len(alone)
    signed = {at: int(m["number"]) for at, m in found.items() if m["sign"] or m[0][0] == "#"}
    bare = {
        at: int(match["number"])
        for at, match in found.items()
        if at not in signed and not (at in alone and (at + 1 in alone or at + 1 == len(entries)))
    }
    numbered = [at for at in signed if at in alone or not found[at][0].strip().endswith(".")]
    if 2 * len(signed) > words or _steps(values := set(signed.values())):
        numbered, values = list(signed), set(signed.values())
        # One entry may have lost its full stop.
        numbered += [at for at, n in bare.items() if n not in values and {n - 1, n + 1} & values]
    values = set(bare.values())
    counts = 2 * _steps(values) >= len(values) and (1 in values or len(values) > 2)
    if counts and (2 * len(bare) >= words or alone.issuperset(bare)):
        numbered += bare
    return {at: found[at].end() for at in numbered}


def _steps(values: set[int]) -> int:
    return sum(value + 1 in values for value in values)


def _letters(entries: Sequence[str]) -> dict[int, int]:
    """Where the text starts in each entry of a list that runs a, b, c or i, ii, iii."""
    found = {at: match for at, entry in enumerate(entries) if (match := _LETTER.match(entry))}
    labels = [match[1] for match in found.values()]
    # Two capitals could be initials.
    counts = labels[:2] in (["a", "b"], ["i", "ii"], ["I", "II"]) or labels[:3] == ["A", "B", "C"]
    return {at: match.end() for at, match in found.items() if counts or ")" in match[0]}


def _bullets(entries: Sequence[str]) -> dict[int, int]:
    found = {at: match.end() for at, entry in enumerate(entries) if (match := _BULLET.match(entry))}
    # Without a space, a dash may belong to a word, as in -ing.
    dashed = {at: 1 for at, entry in enumerate(entries) if _DASH.match(entry)}
    return found | dashed if len(dashed) > max(1, len(entries) // 2) else found


def marked(entries: Sequence[str]) -> list[Entry]:
    """Each entry without its markers, and whether it had one."""
    texts, had = list(entries), set[int]()
    for find in (_bullets, _numbers, _letters, _bullets):
        for at, start in find(texts).items():
            texts[at] = texts[at][start:]
            had |= {at} if texts[at] else {at, at + 1}
    return [Entry(text, at in had) for at, text in enumerate(texts)]


def unmarked(entries: Sequence[str]) -> list[str]:
    """The entries without their markers."""
    return [entry.text for entry in marked(entries) if entry.text or not entry.is_marked]

"""Word Search against its checker: every level, size and theme, and a word in every letter."""

import sys
import unicodedata
from collections import Counter
from itertools import product

from seedcore import InvalidPuzzle
from seedpuzzles import wordsearch
from tooling.sweeps import checked, require

LEVELS = wordsearch.variants["15x15"]


def levels() -> None:
    """The checker reads every word once, the level, and nothing crude."""
    for edition, variant in product(wordsearch.editions, wordsearch.variants):
        count, words = (2000, 20) if variant == "15x15" else (100, None)
        for level in LEVELS:
            keys, misses = set(), 0
            for puzzle, grade in checked("wordsearch", variant, level, count, edition):
                require(words in (None, len(grade.steps)), f"{puzzle.id} lacks words")
                keys.add(puzzle.canonical_key())
                tiers = sum(wordsearch.techniques[n] * uses for n, uses in grade.techniques.items())
                misses += grade.score - tiers
            require(len(keys) == count, f"{variant} {level} repeats itself")
            kind = f"edition {edition} {variant} {level}"
            print(f"{kind}: {count} pass; {misses / count:.1f} near misses", flush=True)


def sizes() -> None:
    """Every variant on offer can be made at every level."""
    sides = range(8, 21)
    names = [
        (edition, f"{width}x{height}-{theme}")
        for edition in wordsearch.editions
        for width, height, theme in product(sides, sides, wordsearch.themes(edition))
    ]
    for edition, variant in names:
        for level in LEVELS:
            puzzle = wordsearch.generate("SWEEP", variant=variant, level=level, edition=edition)
            require(wordsearch.grade(puzzle).level == level, f"{puzzle.id} has another level")
    print(f"{len(names)} variants have every level", flush=True)


def letters() -> None:
    """A word in any letter is hidden and stored whole, or is refused."""
    outcomes = Counter[str]()
    for letter in map(chr, range(sys.maxunicode + 1)):
        name = unicodedata.name(letter, "")
        is_one_of_thousands = name.startswith(("CJK UNIFIED", "HANGUL SYLLABLE", "YI ")) or not name
        if not letter.isalnum() or (is_one_of_thousands and ord(letter) % 50):
            continue
        try:
            puzzle = wordsearch.make([letter * 3], level="easy", seed=1, size=4)
        except InvalidPuzzle:
            outcomes["refused"] += 1
            continue
        copies = wordsearch.parse(puzzle.to_text()), wordsearch.parse(puzzle.to_line())
        require(copies == (puzzle, puzzle), f"U+{ord(letter):04X} does not come back")
        require(wordsearch.verify(puzzle), f"U+{ord(letter):04X} fails the checker")
        outcomes["hidden"] += 1
    print(f"words of one letter thrice: {dict(outcomes)}")


if __name__ == "__main__":
    levels()
    sizes()
    letters()

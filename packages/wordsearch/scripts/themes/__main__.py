"""Rebuilds Word Search's themes from Debian's ``wordnet-base`` and ``scowl``, with their notices.

A theme's candidates are the nouns that WordNet 3.0 files under its roots and that SCOWL 2020.12.07
counts as common. ``picks.txt`` says which of them are kept, and ``picks-2.txt`` does so for the
themes that edition 2 adds. Ids depend on the result, so other themes need a new edition.
"""

import argparse
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from seedcore.crude import crude_words, unfit_words

HERE = Path(__file__).parent
TARGET = HERE.parent.parent / "src/seedpuzzles/wordsearch/data"
SCOWL_SIZES = (10, 20, 35, 40, 50)

# Model-labelled. A root is a noun and the number of its sense in WordNet.
ROOTS = {
    "animals": "mammal.1 reptile.1 amphibian.3",
    "birds": "bird.1",
    "body": "body_part.1 body_covering.1",
    "clothes": "clothing.1 footwear.2",
    "food": "food.1 food.2",
    "harvest": "produce.1 edible_nut.1 herb.2",
    "home": "furniture.1 home_appliance.1 kitchen_utensil.1 tableware.1 room.1 bedclothes.1 "
    "furnishing.2 fixture.1 lamp.2 linen.3",
    "jobs": "worker.1 professional.1 creator.2 scientist.1 entertainer.1 merchant.1 lawman.1",
    "music": "musical_instrument.1 music.1 musician.1 musical_notation.1",
    "nature": "geological_formation.1 body_of_water.1 atmospheric_phenomenon.1 land.4 biome.1",
    "plants": "tree.1 flower.1 shrub.1 vine.1 bulbous_plant.1 aquatic_plant.1",
    "sea": "fish.1 aquatic_mammal.1 mollusk.1 crustacean.1 coelenterate.1 echinoderm.1 seabird.1",
    "sports": "sport.1 sports_equipment.1 athlete.1",
    "tools": "tool.1 fastener.2 measuring_instrument.1 cleaning_implement.1",
    "transport": "conveyance.3",
}
# Most of edition 2's themes gather things that go together, which WordNet does not file together.
ANY_NOUN = "entity.1"
NEW_ROOTS = {
    "colors": "chromatic_color.1 achromatic_color.1",
    "elements": "chemical_element.1",
    "fabrics": "fabric.1",
}
# Model-labelled. These unfit words go unnoticed inside an ordinary one, as in SHELL and SHEEP.
MILD = """bra bum butt dang dead die dik fat gin gun hag hash hate hell hiv hoe lame lube meth pee
poo puss rum sob sod stab std tart thc thot twit vag weed wine"""


class WordNet:
    """The nouns of WordNet's database files."""

    def __init__(self, folder: Path) -> None:
        data, index = ((folder / f"{name}.noun").read_text("utf-8") for name in ("data", "index"))
        # The licence heads each file, in numbered lines that start with spaces.
        self.licence = "".join(f"{s.strip()}\n" for s in re.findall(r"^  \d+ (.*)", data, re.M))
        self._synsets = {line[:8]: line for line in data.splitlines()}
        self._senses = {
            line.partition(" ")[0]: re.findall(r"\b\d{8}\b", line) for line in index.splitlines()
        }

    def under(self, roots: Iterable[str]) -> set[str]:
        """Every noun that is a kind of one of the roots."""
        senses = (root.split(".") for root in roots)
        waiting = [self._senses[noun][int(number) - 1] for noun, number in senses]
        nouns = set[str]()
        while waiting:
            entry = self._synsets[waiting.pop()].partition("|")[0]
            fields = entry.split()
            nouns.update(fields[4 : 4 + 2 * int(fields[3], 16) : 2])
            waiting += re.findall(r"~ (\d{8}) n", entry)
        return nouns


def common_words(scowl: Path) -> set[str]:
    """SCOWL's common words of 3 to 12 letters."""
    files = [f"{kind}-words.{size}" for kind in ("english", "american") for size in SCOWL_SIZES]
    text = "\n".join((scowl / file).read_text("utf-8", "replace") for file in files)
    return set(re.findall(r"^[a-z]{3,12}$", text, re.M))


def clean(words: Iterable[str], banned: Iterable[str]) -> set[str]:
    """The words that hold nothing banned, even backwards."""
    pattern = re.compile("|".join(banned), re.I)
    return {word for word in words if not pattern.search(f"{word} {word[::-1]}")}


def fit(words: set[str]) -> set[str]:
    """The words that edition 2 may use."""
    unfit = {word.lower() for word in unfit_words()}
    return clean(words - unfit, unfit - set(MILD.split()))


def picks(file: str) -> dict[str, set[str]]:
    """The words that each theme keeps."""
    text = re.sub(r"#.*", "", (HERE / file).read_text("utf-8"))
    blocks = (block.split() for block in text.split("[")[1:])
    return {name.rstrip("]"): set(words) for name, *words in blocks}


def listing(themes: Mapping[str, set[str]]) -> bytes:
    """The file of an edition's themes."""
    blocks = ([f"[{name}]", *sorted(map(str.upper, themes[name]))] for name in sorted(themes))
    return "".join(f"{line}\n" for block in blocks for line in block).encode()


def main() -> None:
    """Writes the themes and the two copyright files."""
    parser = argparse.ArgumentParser(
        prog="python -m packages.wordsearch.scripts.themes", description=__doc__
    )
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where they are")
    parser.add_argument("--target", type=Path, default=TARGET, help="where the files go")
    parser.add_argument("--rest", action="store_true", help="only list the candidates not picked")
    options = parser.parse_args()
    try:
        wordnet = WordNet(options.share / "wordnet")
        notices = (options.share / "doc/scowl/copyright").read_bytes()
        common = clean(common_words(options.share / "dict/scowl"), crude_words())
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing: apt-get install wordnet-base scowl")
    first, added, nouns = picks("picks.txt"), picks("picks-2.txt"), wordnet.under([ANY_NOUN])
    roots = ROOTS | NEW_ROOTS
    for theme, kept in (first | added).items():
        words = common & (wordnet.under(roots[theme].split()) if theme in roots else nouns)
        if options.rest:
            print(f"[{theme}]", *sorted(words - kept) if theme in roots else ["(any noun)"])
        elif strays := kept - (words if theme in first else fit(words)):
            sys.exit(f"these picks are no candidates for {theme}: {' '.join(sorted(strays))}")
        else:
            print(f"{theme}: {len(kept)} of {len(words)} candidates")
    if not options.rest:
        second = {theme: fit(words) for theme, words in first.items()} | added
        options.target.mkdir(parents=True, exist_ok=True)
        (options.target / "themes.txt").write_bytes(listing(first))
        (options.target / "themes-2.txt").write_bytes(listing(second))
        (options.target / "SCOWL-COPYRIGHT").write_bytes(notices)
        (options.target / "WORDNET-COPYRIGHT").write_bytes(wordnet.licence.encode())


if __name__ == "__main__":
    main()

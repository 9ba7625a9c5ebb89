"""Rebuilds Typeslide's word lists from Debian's ``scowl`` package, with SCOWL's notices.

``python -m packages.typeslide.scripts.words`` needs ``apt-get install scowl``, version
2020.12.07. Ids depend on the lists, so other lists need a new edition of the game.
"""

import argparse
import re
import sys
from pathlib import Path

TARGET = Path(__file__).parent.parent / "src/seedpuzzles/typeslide/words"
SIZES = {"familiar": (10, 20, 35), "common": (40, 50), "rare": (55, 60, 70, 80)}
"""The SCOWL sizes that each file adds to those before it."""

# Model-labelled. These count as common, but would make a poor answer, so none is familiar.
ODD = """
    balds bani buts calk calks chi coyer dimer direr dos duded fogy geed gees haled haler hayed hes
    hided hims ifs ins kinda lade lemme mads maria mas mes noes offed offs ohs pas pis qua rared
    rares rifer sades sames scums shes sicks sics sizer sorta thous ups weer weest whats whens whys
    wive wiz wot yous zincs gimme gonna wanna dunno multi psych unman trued trues slier riced
"""
TOUCHY = """
    abuse balls bawdy booby booty bosom bowel bra bras bum bums butt butts buxom cocky cox dike
    diked dikes enema erect feces fetus gay gayer gays grope hag hags harem hell hick hicks hoe hoes
    hump humps idiot kinky leper lewd lust lusts lusty lynch moron muff muffs naked nip nips nude
    nuder nudes noose pansy poop poops puss queer sex sexed sexes sexy slave smut smuts sod sods
    spank suck sucks teat teats urine uteri
"""


def lists(share: Path) -> dict[str, list[str]]:
    """The words of 3 to 5 letters from a to z, each in one of the three lists."""
    found: dict[str, set[str]] = {}
    for tier, sizes in SIZES.items():
        files = [f"{kind}-words.{size}" for kind in ("english", "american") for size in sizes]
        lines = b"\n".join((share / "dict/scowl" / file).read_bytes() for file in files)
        words = {word.decode() for word in re.findall(rb"^[a-z]{3,5}$", lines, re.MULTILINE)}
        found[tier] = words.difference(*found.values())
    demoted = found["familiar"] & {*ODD.split(), *TOUCHY.split()}
    found["familiar"] -= demoted
    found["common"] |= demoted
    return {tier: sorted(words) for tier, words in found.items()}


def main() -> None:
    """Writes the three lists and the copyright file."""
    parser = argparse.ArgumentParser(
        prog="python -m packages.typeslide.scripts.words", description=__doc__
    )
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where scowl is")
    parser.add_argument("--target", type=Path, default=TARGET, help="where the files go")
    options = parser.parse_args()
    try:
        notices = (options.share / "doc/scowl/copyright").read_bytes()
        tiers = lists(options.share)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing: apt-get install scowl")
    options.target.mkdir(parents=True, exist_ok=True)
    (options.target / "SCOWL-COPYRIGHT").write_bytes(notices)
    for tier, words in tiers.items():
        (options.target / f"{tier}.txt").write_bytes("".join(f"{w}\n" for w in words).encode())
        print(f"{tier}: {len(words):,} words")


if __name__ == "__main__":
    main()

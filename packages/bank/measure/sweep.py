"""The shipped plan from end to end, the emoji running out, and a bank of every game."""

import tempfile
from pathlib import Path

import seedcore
from seedpuzzles.bank import Bank, build, check
from tooling.sweeps import require

PLAN = Path(__file__).parents[1] / "plans" / "daily-site.toml"


def built(plan: Path | dict[str, object], path: Path) -> Bank:
    """A bank that has been verified twice, and in which no puzzle repeats."""
    print(build(plan, path, workers=2), flush=True)
    report = check(path, everything=True, workers=2)
    print(report, flush=True)
    require(bool(report), "; ".join(report.faults[:3]))
    bank = Bank.open(path)
    keys = {entry.puzzle.canonical_key() for entry in bank.entries()}
    require(len(keys) == report.verified == len(bank), "a puzzle repeats or is missing")
    return bank


def daily_site(folder: Path) -> None:
    """16,000 puzzles, each day's the game's own unless that is a repeat, in every data format."""
    with built(PLAN, folder / "site.db") as bank:
        seen = set()
        for entry in bank.entries(dated=True):
            game = seedcore.game(entry.game)
            daily = game.daily(entry.day, variant=entry.variant, level=entry.level)
            key = daily.canonical_key()
            require((entry.puzzle == daily) != (key in seen), f"{entry.id} is not the day's own")
            seen.add(key)
        for form in ("jsonl", "csv", "parquet", "site"):
            require(bank.export(folder / form, format=form) == 16_000, f"the {form} is short")


def too_many_emoji(folder: Path) -> None:
    """Two years take more pictures than a level has."""
    group = {"game": "nonogram", "variant": "emoji", "fallback": "15x15", "levels": ["easy"]}
    days = {"first": "2027-01-01", "last": "2028-12-31"}
    with built({"days": days, "puzzles": [group | {"pool": 20}]}, folder / "emoji.db") as bank:
        variants = [entry.variant for entry in bank.entries()]
        require(variants[0] == "emoji" and variants[-1] == "15x15", "the emoji did not run out")


def every_game(folder: Path) -> None:
    """Two puzzles for each level of each game's first variant, and a booklet of them."""
    groups = [{"game": name} for name in seedcore.games()]
    days = {"first": "2027-01-01", "last": "2027-01-02"}
    with built({"days": days, "puzzles": groups}, folder / "all.db") as bank:
        printable = (e for e in bank.entries() if not seedcore.game(e.game).facts.hides_information)
        print(f"{bank.export(folder / 'all.pdf', printable)} of them printed")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in (every_game, too_many_emoji, daily_site):
            part(Path(scratch))

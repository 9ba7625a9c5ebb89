"""``python -m benchmarks [GAME ...]``: prints a table for each game."""

import argparse
import importlib
import json
import sys
from pathlib import Path

from benchmarks import chart, manual
from seedpuzzles.bench import Comparison, Result, compare, hardware, table

HERE = Path(__file__).parent
SHARED = ("chart", "manual", "support")


def _write(game: str, results: list[Result], figures: list[str]) -> None:
    index, page = manual.FOLDER / "index.md", manual.FOLDER / f"{game}.md"
    try:
        ratios = manual.with_ratios(index.read_text("utf-8"), game, table(results))
        texts = {index: ratios, page: manual.with_figures(page.read_text("utf-8"), figures)}
    except ValueError as error:
        sys.exit(f"the manual is left as it was: {error}")
    for path, text in (texts | {manual.FOLDER / "ratios.svg": chart.draw(ratios)}).items():
        path.write_text(text, "utf-8", newline="\n")


def main() -> None:
    """Runs each module's ``comparisons()``, then its ``figures()`` if it has them."""
    known = sorted(path.stem for path in HERE.glob("[a-z]*.py") if path.stem not in SHARED)
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(known)}")
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("--write", action="store_true", help="put the tables into the manual")
    scope.add_argument("--only", default="", metavar="TEXT", help="the tasks that contain this")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write every timing")
    options = parser.parse_args()
    if unknown := set(options.games) - set(known):
        parser.error(f"no benchmark for {', '.join(sorted(unknown))}")

    def measure(comparison: Comparison) -> Result:
        print(f"{comparison.task}, against {comparison.peer.name}", file=sys.stderr)
        return compare(comparison)

    print(hardware())
    timings = {}
    for game in options.games or known:
        module = importlib.import_module(f"benchmarks.{game}")
        results = [measure(one) for one in module.comparisons() if options.only in one.task]
        timings[game] = [result.to_dict() for result in results]
        print(f"\n## {game}\n\n{table(results)}\n", flush=True)
        wanted = hasattr(module, "figures") and options.only in "figures"
        figures = list(module.figures()) if wanted else []
        print(*figures, sep="\n", flush=True)
        if options.write:
            _write(game, results, figures)
    if options.json:
        options.json.write_text(json.dumps({"hardware": hardware(), "games": timings}, indent=1))


main()

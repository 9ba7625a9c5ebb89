"""Compares games and tools with their peers, and prints a table for each."""

import argparse
import importlib
import inspect
import json
import sys
from pathlib import Path

import seedcore
from seedpuzzles.bench import Comparison, Result, compare, hardware, table
from tooling import measures
from tooling.benchmarks import chart, manual


def _write(measure: measures.Measure, method: str, ratios: str, figures: list[str]) -> None:
    title = seedcore.game(measure.game).facts.title if measure.game else measure.name.title()
    try:
        texts = manual.updated(measure.name, title, method, ratios, figures)
    except ValueError as error:
        sys.exit(f"the manual is left as it was: {error}")
    texts[manual.FOLDER / "ratios.svg"] = chart.draw(texts[manual.FOLDER / "index.md"])
    for path, text in texts.items():
        path.write_text(text, "utf-8", newline="\n")


def _timed(comparison: Comparison) -> Result:
    print(f"{comparison.task}, against {comparison.peer.name}", file=sys.stderr)
    return compare(comparison)


def main() -> None:
    """Runs each module's ``comparisons()``, then its ``figures()`` if it has them."""
    parser = argparse.ArgumentParser(prog="python -m tooling.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a game or a tool; default: all")
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("--write", action="store_true", help="put the tables into the manual")
    scope.add_argument("--only", default="", metavar="TEXT", help="the tasks that contain this")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write every timing")
    options = parser.parse_args()
    chosen = measures.chosen(parser, options.names, "benchmark")

    print(hardware())
    timings = {}
    for measure in chosen:
        module = importlib.import_module(measure.module("benchmark"))
        results = [_timed(one) for one in module.comparisons() if options.only in one.task]
        timings[measure.name] = [result.to_dict() for result in results]
        print(f"\n## {measure.name}\n\n{table(results)}\n", flush=True)
        wanted = hasattr(module, "figures") and options.only in "figures"
        figures = list(module.figures()) if wanted else []
        print(*figures, sep="\n", flush=True)
        if options.write:
            _write(measure, inspect.getdoc(module) or "", table(results), figures)
    if options.json:
        options.json.write_text(json.dumps({"hardware": hardware(), "games": timings}, indent=1))


if __name__ == "__main__":
    main()

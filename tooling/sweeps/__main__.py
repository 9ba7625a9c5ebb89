"""Runs the sweeps of games and tools, each in a process of its own."""

import argparse
import subprocess
import sys

from tooling import measures
from tooling.folders import ROOT


def main() -> None:
    """Runs all that are named, and then says which of them failed."""
    parser = argparse.ArgumentParser(prog="python -m tooling.sweeps", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a game or a tool; default: all")
    failed = []
    for measure in measures.chosen(parser, parser.parse_args().names, "sweep"):
        print(f"## {measure.name}", flush=True)
        if subprocess.call([sys.executable, "-m", measure.module("sweep")], cwd=ROOT):
            failed.append(measure.name)
    if failed:
        sys.exit(f"FAILED: the sweep of {', '.join(failed)}")


if __name__ == "__main__":
    main()

"""Brings the generated files up to date."""

import argparse
import subprocess
import sys

from tooling.folders import ROOT
from tooling.generate import FIRST, stale, wanted, writers


def main() -> None:
    """Runs the modules that the command line names, or all."""
    parser = argparse.ArgumentParser(prog="python -m tooling.generate", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(writers())}")
    names = set(parser.parse_args().names or writers())
    if unknown := names - set(writers()):
        parser.error(f"{min(unknown)} is none of {', '.join(writers())}")
    for writer in (one for one in writers() if one in names):
        if writer == FIRST and len(names) > 1:
            # A game that was imported before its __init__.py is written would stay half made.
            if status := subprocess.call([sys.executable, "-m", __package__, FIRST], cwd=ROOT):
                sys.exit(status)
            continue
        for path, text in stale(wanted(writer)):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
            print(f"wrote {path.relative_to(ROOT)}", flush=True)


if __name__ == "__main__":
    main()

"""Sends Ctrl-C to each verb of each game on a long input, and measures how soon the process ends.

Each call runs in a child. It fails if ``KeyboardInterrupt`` does not arrive, or if the child uses
over a second of processor time after the signal, or before it without a look at its signals.
Processor time is judged, as wall time depends on what else the machine does. It needs Linux.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

import seedcore
from tooling.interrupts.calls import calls, commands, hardest
from tooling.interrupts.children import WATCHED, Result, of_call, of_command
from tooling.sweeps import game_names, publish


def of_game(name: str, folder: Path, only: list[str] | None, watched: float) -> dict[str, Result]:
    """The calls and commands of a game, by label."""
    results = {
        label: of_call(name, label, watched) for label in calls(name) if not only or label in only
    }
    file = folder / f"{name}.jsonl"
    file.write_text(f"{json.dumps(hardest(name).to_dict())}\n" * 1000, "utf-8")
    lines = commands(name, str(file))
    return results | {
        label: of_command(lines[label]) for label in lines if not only or label in only
    }


def _row(name: str, results: dict[str, Result]) -> str:
    stopped = [result for result in results.values() if result.ending == "interrupted"]
    _, *times = zip(*results.values(), strict=True)
    worst = " | ".join(f"{max(column):.2f} s" for column in times)
    return f"| {seedcore.game(name).facts.title} | {len(results)} | {len(stopped)} | {worst} |"


def main() -> None:
    """Prints a table of the worst delays, and then each failure."""
    parser = argparse.ArgumentParser(prog="python -m tooling.interrupts", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--verbose", action="store_true", help="print every call")
    parser.add_argument("--only", action="append", metavar="CALL", help="as --verbose names it")
    parser.add_argument(
        "--watch", type=float, default=WATCHED, metavar="SECONDS", help="probe for this long"
    )
    parser.add_argument("--write", action="store_true", help="put the rows in docs/trust.md")
    options = parser.parse_args()
    names, failures = game_names(parser, options.games), []
    if options.write and options.only:
        parser.error("--write is for a run of all the calls")
    header = "| Game | Calls | Still running at Ctrl-C | Longest exit | Longest deaf stretch |"
    print(header, "|---" * 5 + "|", sep="\n", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        # An empty cache, so that the building of tables is among what is interrupted.
        os.environ["SEEDPUZZLES_CACHE"] = folder
        for name in names:
            results = of_game(name, Path(folder), options.only, options.watch)
            if not results:
                parser.error(f"{name} has no such call, only: {', '.join(calls(name))}")
            print(row := _row(name, results), flush=True)
            if options.write:
                publish(header, row)
            for label, result in results.items():
                if options.verbose:
                    print(f"  {label}: {result.ending}", *(f"{t:.2f}" for t in result[1:]))
                if not result.passes:
                    failures.append(f"FAILED: {name} {label}: {result}")
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()

"""Sends Ctrl-C to each verb of each game on a long input, and measures how soon the process ends.

Each call runs in a child. It fails if ``KeyboardInterrupt`` does not arrive, or if the child uses
over a second of processor time after the signal, or before it without a look at its signals.
Processor time is judged, as wall time depends on what else the machine does. It needs Linux.

Then each verb gets ``seconds=0.5`` on each slow input, and fails unless it ends within 0.75 s.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

import seedcore
from tooling.interrupts.calls import calls, commands, hardest
from tooling.interrupts.children import WATCHED, Result, of_call, of_command, of_timed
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


def _sweep_ctrl_c(name: str, folder: Path, options: argparse.Namespace) -> tuple[str, list[str]]:
    results = of_game(name, folder, options.only, options.watch)
    if not results:
        sys.exit(f"{name} has no such call, only: {', '.join(calls(name))}")
    if options.verbose:
        for label, result in results.items():
            print(f"  {label}: {result.ending}", *(f"{t:.2f}" for t in result[1:]))
    failed = [f"{label}: {result}" for label, result in results.items() if not result.passes]
    return _row(name, results), failed


def _sweep_seconds(name: str, _folder: Path, options: argparse.Namespace) -> tuple[str, list[str]]:
    results = of_timed(name, options.processor)
    if options.verbose:
        for result in results:
            print(f"  {result.label}: {result.ending} {result.took:.2f}")
    ran_out = sum(result.ending == "ran out" for result in results)
    longest = max(result.took for result in results)
    title, clock = seedcore.game(name).facts.title, "Processor" if options.processor else "Wall"
    row = f"| {title} | {len(results)} | {ran_out} | {longest:.2f} s | {clock} |"
    return row, [str(result) for result in results if not result.passes]


_PARTS = {
    "ctrl-c": (
        "| Game | Calls | Still running at Ctrl-C | Longest exit | Longest deaf stretch |",
        _sweep_ctrl_c,
    ),
    "seconds": ("| Game | Calls | Out of time | Longest call | Clock |", _sweep_seconds),
}


def main() -> None:
    """Prints tables of the worst delays, and then each failure."""
    parser = argparse.ArgumentParser(prog="python -m tooling.interrupts", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--part", choices=_PARTS, help="default: both")
    parser.add_argument("--verbose", action="store_true", help="print every call")
    parser.add_argument("--only", action="append", metavar="CALL", help="one call, with Ctrl-C")
    parser.add_argument(
        "--watch", type=float, default=WATCHED, metavar="SECONDS", help="probe for this long"
    )
    parser.add_argument(
        "--processor", action="store_true", help="count seconds in processor time, if others work"
    )
    parser.add_argument("--write", action="store_true", help="put the rows in docs/trust.md")
    options = parser.parse_args()
    names, failures = game_names(parser, options.games), []
    if options.write and options.only:
        parser.error("--write is for a run of all the calls")
    for part in ["ctrl-c"] if options.only else [options.part] if options.part else _PARTS:
        header, sweep = _PARTS[part]
        print(header, "|---" * header.count(" |") + "|", sep="\n", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            # An empty cache, so that the building of tables is among what is interrupted.
            os.environ["SEEDPUZZLES_CACHE"] = folder
            for name in names:
                row, failed = sweep(name, Path(folder), options)
                print(row, flush=True)
                if options.write:
                    publish(header, row)
                failures += [f"FAILED: {name} {failure}" for failure in failed]
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()

"""The subcommands run, report and suite."""

import json
import re
import sys
from argparse import Namespace

from seedcore import endings
from seedcore.files import require_writable
from seedpuzzles.bench import plots, running
from seedpuzzles.bench.command.shared import progress_bar, require_apart, say, selection
from seedpuzzles.bench.programs import Command
from seedpuzzles.bench.results import Report
from seedpuzzles.bench.suites import Suite
from seedpuzzles.cli.output import Output, UsageError, to_json

_NAMED = re.compile(r"([\w.+-]+)=(.+)", re.DOTALL)


def _suite(options: Namespace) -> Suite:
    chosen = selection(options)
    for name in ("unsolvable", "ambiguous"):
        if getattr(options, name) is not None:
            chosen[name] = getattr(options, name)
    if options.file is None and options.bank is None:
        count = 100 if options.count is None else options.count
        return Suite.seeded(options.game, count, workers=options.workers, **chosen)
    source, usable = (
        ("--bank", {"variant", "levels"}) if options.file is None else ("--file", set())
    )
    if spare := sorted(set(chosen) - usable):
        raise UsageError(f"--{spare[0].replace('levels', 'level')} does not go with {source}")
    if options.file is None:
        return Suite.from_bank(options.game, options.bank, options.count, **chosen)
    if options.file == "-" and sys.stdin.isatty():
        raise UsageError("give --file a name, or pipe puzzles in")
    file = sys.stdin.buffer if options.file == "-" else options.file
    return Suite.read(options.game, file, options.count)


def _solvers(options: Namespace) -> dict[str, running.Solver]:
    if not options.command and (options.stream or options.input):
        raise UsageError("--stream and --input are for a --command")
    named: dict[str, running.Solver] = {}
    for is_command, texts in ((False, options.solver), (True, options.command)):
        for text in texts:
            name, solver = match.groups() if (match := _NAMED.fullmatch(text)) else (None, text)
            if is_command:
                solver = Command(solver, input=options.input or "line", stream=options.stream)
            name = name or running.name_of(solver)
            if name in named:
                raise UsageError(f"two solvers are called {name}: put NAME= before each")
            named[name] = solver
    return named


def _check_outputs(options: Namespace, *inputs: str | None) -> None:
    require_apart([options.json, options.plot], inputs)
    if options.json not in (None, "-"):
        endings.require(options.json, "json")
        require_writable(options.json)
    if options.plot is not None:
        plots.require_plottable(options.plot)


def _publish(result: Report, options: Namespace) -> None:
    """The files first, as they must not be lost to a closed pipe."""
    if options.json not in (None, "-"):
        result.save(options.json)
    if options.plot is not None:
        result.plot(options.plot)
    say(json.dumps(result.to_dict()) if options.json == "-" else result)


def run(options: Namespace) -> bool:
    """Run solvers on puzzles, check their answers and time them."""
    running.require_runnable(options.game, options.task)
    running.checked_seconds("the time limit", options.time_limit)
    solvers = _solvers(options)
    listed = ",".join(options.baseline or ["engine"]).lower().split(",")
    baselines = [name for name in dict.fromkeys(map(str.strip, listed)) if name != "none"]
    _check_outputs(options, options.file, options.bank)
    puzzles = _suite(options)
    total = len(puzzles) * (len(solvers) + len(baselines))
    try:
        with progress_bar(total, "running") as bar:
            result = running.run(
                puzzles,
                solvers,
                baselines=baselines,
                task=options.task,
                time_limit=options.time_limit,
                warm_up=options.warm_up,
                progress=lambda _: bar.update(),
            )
    except running.Interrupted as interruption:
        if interruption.report.trials:
            _publish(interruption.report, options)
        raise
    _publish(result, options)
    return not any(trial.outcome in ("wrong", "crash") for trial in result.trials)


def report(options: Namespace) -> bool:
    """Show a saved run again, as a table or a plot."""
    _check_outputs(options, options.file)
    _publish(Report.load(options.file), options)
    return True


def suite(options: Namespace) -> bool:
    """Write the puzzles that `run` would use."""
    with Output(options, inputs=filter(None, (options.file, options.bank))) as output:
        for puzzle, level in _suite(options):
            if output.format == "json":
                output.write(to_json(puzzle.to_dict() | {"level": level}))
            elif output.format == "line":
                output.write(puzzle.to_line())
            else:
                output.write(f"# {puzzle.id or level}\n{puzzle.to_text()}")
    return True

"""Results as a Markdown table."""

import os
import platform
import re
import statistics
from collections.abc import Iterable
from pathlib import Path

from seedpuzzles.bench.timing import Result


def hardware() -> str:
    """The processor, system and Python of this run."""
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text("utf-8")) if info.exists() else None
    processor = model[1] if model else platform.processor()
    system = f"{platform.system()} {platform.machine()}"
    return f"{processor}, {os.cpu_count()} cores, {system}, Python {platform.python_version()}"


def figure(number: float) -> str:
    """A number to three significant digits."""
    return f"{float(f'{number:.3g}'):,.12g}"


def duration(seconds: float) -> str:
    """A time in the unit that suits it."""
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{figure(seconds * scale)} {unit}"


def table(results: Iterable[Result]) -> str:
    """A row a result: median times an item, the ratio with its range, and any missed target."""
    rows = ["| Task | Ours | Peer | Its time | Ratio (range) | Target |", "|---" * 6 + "|"]
    for result in results:
        target = result.comparison.target
        verdict = (
            "" if target is None else f"{figure(target)}x" + ", missed" * (result.ratio < target)
        )
        spread = f"{figure(min(result.ratios))} to {figure(max(result.ratios))}"
        cells = (
            result.comparison.task,
            duration(statistics.median(result.ours)),
            result.comparison.peer.name,
            duration(statistics.median(result.peer)),
            f"{figure(result.ratio)}x ({spread})",
            verdict,
        )
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)

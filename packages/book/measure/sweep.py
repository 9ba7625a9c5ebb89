"""A book ten times as long must cost at most about ten times the time and memory. Needs Unix."""

import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from seedpuzzles.book import build
from tooling.sweeps import require

LEVELS = ("easy", "medium", "hard", "expert")
SLACK = 1.25


def cost(count: int) -> tuple[int, float, float]:
    """The pages, the processor's seconds and the peak megabytes of a book of Sudokus."""
    sections = [{"game": "sudoku", "level": level, "count": count // 4} for level in LEVELS]
    start = time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        report = build({"title": "Sweep", "sections": sections}, Path(folder, "book.pdf"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return report.pages, time.process_time() - start, peak


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        short, long = pool.map(cost, (100, 1000))
    for count, (pages, seconds, peak) in ((100, short), (1000, long)):
        print(f"| {count:,} | {pages} | {seconds:.1f} s | {peak:.0f} MB |")
    for what, index in (("time", 1), ("memory", 2)):
        require(long[index] <= 10 * SLACK * short[index], f"the {what} is out of proportion")

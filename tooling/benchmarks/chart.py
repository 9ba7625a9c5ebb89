"""The chart of docs/performance: a row for each game, and a dot for each ratio against a peer."""

import math
from itertools import groupby

from seedcore import svg
from seedpuzzles.bench.report import figure
from tooling.benchmarks.manual import Ratio, ratios

_WIDTH, _LEFT, _RIGHT, _TOP, _ROW = 760, 130, 140, 44, 26
# These pages set the product against itself.
_OWN_PAGES = ("referee", "seedcore", "web")


def _rows(page: str) -> dict[str, list[Ratio]]:
    shown = (one for one in ratios(page) if one.game not in _OWN_PAGES)
    shown = (one for one in shown if one.peer != "one thread")
    return {title: list(group) for title, group in groupby(shown, lambda one: one.title)}


def draw(page: str) -> str:
    """The chart of a page of ratios, as SVG, on a logarithmic scale."""
    rows = _rows(page)
    values = [one.ratio for row in rows.values() for one in row]
    low, high = math.log10(min(0.5, *values) / 1.2), math.log10(max(values) * 1.4)

    def x(ratio: float) -> float:
        return _LEFT + (_WIDTH - _LEFT - _RIGHT) * (math.log10(ratio) - low) / (high - low)

    bottom = _TOP + _ROW * len(rows)
    chart = svg.Drawing(_WIDTH, bottom + 62, "How many times faster than each peer")
    chart.text(_WIDTH / 2, 20, "Times faster than the peer, for each task", 15, font_weight=600)
    chart.rect(_LEFT, _TOP, x(1) - _LEFT, bottom - _TOP, fill=svg.WRONG)
    for tick in (10**power for power in range(int(high) + 1)):
        chart.path(f"M{x(tick):.1f} {_TOP}V{bottom}", svg.INK if tick == 1 else svg.FAINT)
        chart.text(x(tick), bottom + 14, f"{tick:,}x", 12, fill=svg.PENCIL)
    for number, (title, row) in enumerate(rows.items()):
        y, (least, *_, most) = _TOP + _ROW * (number + 0.5), sorted([o.ratio for o in row] * 2)
        chart.text(_LEFT - 10, y, title, 13, text_anchor="end")
        chart.path(f"M{x(least):.1f} {y}H{x(most):.1f}", svg.PATTERN, 3)
        for one in row:
            colour = svg.ENTRY if one.ratio >= 1 else svg.REMOVED
            fill = svg.PAPER if "checker" in one.peer else colour
            chart.circle(x(one.ratio), y, 4.5, fill=fill, stroke=colour, fill_opacity=0.75)
        span = " to ".join(dict.fromkeys(f"{figure(value)}x" for value in (least, most)))
        chart.text(_WIDTH - _RIGHT + 10, y, span, 12, text_anchor="start", fill=svg.PENCIL)
    key = "Left of 1x is a loss. A hollow dot is against our own checker, for want of a peer."
    chart.text(_WIDTH / 2, bottom + 42, key, 12, fill=svg.PENCIL)
    return f"{chart}\n"

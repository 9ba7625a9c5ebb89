"""A puzzle in words, for data sets."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from seedcore.grid.cells import to_rows
from seedcore.toolkit.questions import CELL_NAMES, Question, introduction, spaced
from seedpuzzles.hashi.spans import Span, cell_name, numbers_of, spans_of

_BRIDGE = re.compile(
    r"\br(\d{1,3})c(\d{1,3})\b[^\d\n]{1,8}?r(\d{1,3})c(\d{1,3})\b[^\w\n]{0,8}x?(\d)(?!\d)",
    re.I | re.A,
)


def _ask(puzzle: Any) -> Sequence[str]:
    return (
        f"{introduction(puzzle)} In the grid below, a number is an island and a dot is water.",
        spaced(puzzle.islands),
        "Answer with a line for each pair of islands that is joined: the two islands and the "
        f"number of bridges between them, in the form r2c5-r2c8: n. {CELL_NAMES}",
    )


def _answer(puzzle: Any, rows: Sequence[str]) -> str:
    counts = ((span, rows[r][c]) for span in spans_of(puzzle.islands) for r, c in span.spots[:1])
    return "\n".join(
        f"{cell_name(span.one)}-{cell_name(span.other)}: {n}" for span, n in counts if n != "0"
    )


def _lists(text: str) -> Iterator[dict[Span, int]]:
    """The lists of bridges, which lines of other words part. Of two items for a pair, the later."""
    bridges: dict[Span, int] = {}
    for line in [*text.splitlines(), "end"]:
        found = [list(map(int, item)) for item in _BRIDGE.findall(line)]
        for row, col, other_row, other_col, count in found:
            bridges[Span(*sorted([(row - 1, col - 1), (other_row - 1, other_col - 1)]))] = count
        if bridges and not found and re.search(r"[\w`]", line):
            yield bridges
            bridges = {}


def _find(puzzle: Any, text: str) -> list[str] | None:
    """From the last list that has enough bridges. A shorter one may be a remark."""
    ends = sum(numbers_of(puzzle.islands).values())
    whole = [bridges for bridges in _lists(text) if 2 * sum(bridges.values()) >= ends]
    spans = spans_of(puzzle.islands)
    if not whole:
        return None
    drawn = {span: count for span, count in whole[-1].items() if count}
    if not drawn.keys() <= set(spans) or max(drawn.values()) > 2:
        return None
    return to_rows(puzzle._grid(dict.fromkeys(spans, 0) | drawn), puzzle.shape[1])


QUESTION = Question(_ask, answer=_answer, find=_find)

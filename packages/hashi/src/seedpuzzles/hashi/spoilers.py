"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, put, solution_rows
from seedpuzzles.hashi.spans import crossings, numbers_of, spans_of, totals


def _move_an_end(board: Draft, puzzle: Any, random: Random) -> None:
    """One island's number falls and another's rises, so that their sum stays even."""
    numbers = numbers_of(board["islands"])
    giver, taker = random.choice(list(numbers)), random.choice(list(numbers))
    if giver != taker and numbers[giver] > 1 and numbers[taker] < 8:
        put(board["islands"], giver, str(numbers[giver] - 1))
        put(board["islands"], taker, str(numbers[taker] + 1))


def _loosen(board: Draft, puzzle: Any, random: Random) -> None:
    """Some spans of the solution get a single bridge, which leaves the most doubt."""
    rows, spans = solution_rows(puzzle), spans_of(puzzle.islands)
    bridges = {span: int(rows[row][col]) for span in spans for row, col in span.spots[:1]}
    pairs = list(crossings(spans))
    for span in (random.choice(spans) for _ in range(len(spans) // 2 + 1)):
        if not any(bridges[b if a == span else a] for a, b in pairs if span in (a, b)):
            bridges[span] = 1
    for island, number in totals(bridges).items():
        put(board["islands"], island, str(number))


SPOILERS = Spoilers(to_none=_move_an_end, to_several=_loosen)

"""Typed moves: two islands, or an island and a direction, and then how many bridges."""

from seedcore.attempt.typed import END, Notation, Words, name, numbered
from seedcore.errors import UnreadableMove
from seedcore.results import Cell
from seedpuzzles.hashi import diagram
from seedpuzzles.hashi.puzzle import State
from seedpuzzles.hashi.spans import Span

_ADVICE = "write r1c1-r1c4 2 for two bridges, or r1c1-r1c4 . to erase"
_DIRECTIONS = {
    "top": "top|up|north|[tun]",
    "left": "left|west|[lw]",
    "right": "right|east|[re]",
    "bottom": "bottom|down|south|[bds]",
}
_VALUES = {"x": "0", "_": ".", "erase": ".", "clear": "."}
_VALUE = rf"(?: ?[=:] ?| )?(\d{{1,3}}|[x._]|erase|clear){END}"


def _side_towards(state: State, one: Cell, other: Cell) -> str:
    span = Span(*sorted([one, other]))
    if span not in state.puzzle.spans:
        raise UnreadableMove(
            f"no bridge can join {name(one)} and {name(other)}: they must be islands in one row "
            "or column, with no island between them"
        )
    return [["top", "bottom"], ["left", "right"]][span.is_across][one == span.one]


class _Bridges(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        """Without a number, a move adds a bridge, as a drag does. After two, it erases them."""
        words, moves = Words(text, _ADVICE, (state.puzzle.height, state.puzzle.width)), []
        while words.next_move():
            island, doubled = words.cell(), None
            sides = (
                side
                for side, spellings in _DIRECTIONS.items()
                if words.take(rf"[. ]?(?:{spellings})(?=[ ,;=:]|$)")
            )
            if (side := next(sides, None)) is None:
                doubled = words.need(r" ?(=) ?| ?(?:[-\u2013\u2014]|to ) ?| ")[1]
                side = _side_towards(state, island, words.cell())
            place = f"{name(island)}.{side}"
            if value := words.take(_VALUE):
                moves.append(f"{place}={_VALUES.get(value[1], value[1])}")
            else:
                moves.append(f"{place}={2 if doubled else _one_more(state.play_all(moves), place)}")
        return moves

    def board(self, state: State) -> str:
        """The diagram, with its rows and columns numbered."""
        rows, bridges = state.puzzle.islands, state.puzzle._worth_showing(state._cells)
        lines = diagram.lines_of(rows, bool(bridges))
        return numbered(diagram.write(rows, bridges), lines, range(0, 2 * len(rows[0]), 2))


def _one_more(state: State, place: str) -> str:
    spot, _ = state.puzzle._places.read_move(f"{place}=.")
    return {1: "2", 2: "."}.get(state._cells[spot], "1")


NOTATION = _Bridges(
    "Type two islands to add a bridge between them: r1c1-r1c4, or A1 D1 for column A, row 1 and "
    "so on. An island and a direction does the same: r1c1 right. Add 1 or 2 to say how many, x to "
    "cross the way out, or a dot to erase. Several moves can share a line."
)

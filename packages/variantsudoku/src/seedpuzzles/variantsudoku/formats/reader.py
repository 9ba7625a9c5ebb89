"""The second pass over a file: each grid and the lines below it become a puzzle."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from attrs import Factory, define

from seedcore import InvalidPuzzle, PuzzleError, batch, reading
from seedcore.errors import quoted
from seedcore.grid import from_rows
from seedcore.reading import Line, Record
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.formats import iss, mentions, text
from seedpuzzles.variantsudoku.formats.pieces import Grid, Notation, Piece, Pieces, Statement
from seedpuzzles.variantsudoku.parts import FORM, Parts

_MOST_LINES = 2_000


@define
class _Draft:
    """The pieces of one puzzle."""

    line: int
    first: Piece | PuzzleError
    regions: Sequence[Sequence[str]] = ()
    items: list[iss.Item] = Factory(list)
    statements: list[Line] = Factory(list)
    is_listing: bool = False
    """Whether its last line held a single item, as each does when that notation is listed."""
    footer: str = ""

    def takes(self, piece: Piece | PuzzleError) -> bool:
        """Whether a piece goes on with this puzzle."""
        match piece, self.first:
            case Statement(), _:
                return not piece.heads_grid
            case Grid(), Statement():
                return False
            case Grid(), _:
                return not (
                    piece.digits or self.regions or isinstance(self.first, Notation | Parts)
                )
            case Notation(items), Grid():
                return not (_has_shape(items) or iss.has_givens(items))
            case Notation(items), Notation():
                if _has_shape(items):
                    return len(items) == 1 and self.is_listing and not _has_shape(self.items)
                return len(items) == 1 or self.is_listing
        return False

    def add(self, line: int, piece: Piece | PuzzleError) -> None:
        """Takes its first piece, or a further one."""
        if isinstance(piece, Grid):
            self.regions = piece.regions
        elif isinstance(piece, Notation):
            self.items += piece.items
            self.is_listing = len(piece.items) == 1
        elif isinstance(piece, Statement):
            self.statements.append((line, piece.text))
        if len(self.statements) + len(self.items) > _MOST_LINES:
            raise InvalidPuzzle(f"line {line}: the puzzle has over {_MOST_LINES:,} constraints")

    def record(self, make: Callable[[bytes], object]) -> Record:
        """The puzzle, or its first fault."""
        line = self.line
        try:
            parts = self._start()
            for line, statement in self.statements:  # noqa: B007  An error names this line.
                text.read_statement(statement, parts)
            line = self.line
            heading = self.first.heading if isinstance(self.first, Grid) else ""
            remedy = "start the line with # if it states no rule"
            mentions.refuse_lost_rules(f"{heading}\n{self.footer}", parts, remedy)
            return Record(line, make(parts.pack()))
        except PuzzleError as error:
            return Record(
                line, error if isinstance(self.first, Grid | PuzzleError) else _known(error)
            )

    def _start(self) -> Parts:
        match self.first:
            case PuzzleError():
                raise self.first
            case Statement(words):
                cause = f"{quoted(words.strip())} stands under no grid"
                raise InvalidPuzzle(f"{cause}; a constraint goes right below its own")
            case Grid(digits):
                return iss.read(self.items, _of_rows(digits, self.regions, bool(self.items)))
            case Notation():
                return iss.read(self.items)
            case Parts():
                return self.first


def _known(error: PuzzleError) -> PuzzleError:
    return error._known() if isinstance(error, InvalidPuzzle) else error


def _has_shape(items: Sequence[iss.Item]) -> bool:
    return any(item[0] == "Shape" for item in items)


def _of_rows(
    digits: Sequence[Sequence[str]], regions: Sequence[Sequence[str]], goes_on: bool
) -> Parts:
    if not digits:
        raise InvalidPuzzle(
            "the letters of the regions have no grid of digits beside or above them"
        )
    parts = Parts.blank(size := len(digits))
    parts.givens[:] = from_rows(list(digits), size, size, range(1, size + 1))
    if regions:
        if len(regions) != size:
            raise InvalidPuzzle(f"the regions have {len(regions)} rows, not {size}")
        board = {"givens": list(digits), "regions": list(map(list, regions)), "constraints": []}
        return Parts.of(FORM.pack(board, (size, size)))
    if not (goes_on or geometry.has_boxes(parts.regions)):
        raise InvalidPuzzle(f"a {size}x{size} grid has no boxes, so it needs its regions' letters")
    return parts


def scan(lines: Iterable[Line], make: Callable[[bytes], object]) -> Iterator[Record]:
    """Each puzzle of a file, or the error that stands in its place."""
    pieces, draft = Pieces(), None
    for line, piece in pieces.scan(lines):
        if not (draft and draft.takes(piece)):
            if draft:
                yield draft.record(make)
            # Without the constraint that stands above it, a grid would be another puzzle.
            if draft and isinstance(draft.first, Statement) and isinstance(piece, Grid):
                piece = InvalidPuzzle("a constraint stands above this grid, and not below it")
            draft = _Draft(line, piece)
        draft.add(line, piece)
    if draft:
        draft.footer = pieces.heading
        yield draft.record(make)


def answer(source: str) -> Sequence[Sequence[str]]:
    """The digits of the one grid in an answer, which may keep its regions and constraints."""
    found = (batch.value_of(record.value) for record in Pieces().scan(reading.lines_of(source)))
    grids = list(islice((one.digits for one in found if isinstance(one, Grid) and one.digits), 2))
    if len(grids) != 1:
        raise InvalidPuzzle(f"the answer holds {'more than one' if grids else 'no'} grid")
    return grids[0]

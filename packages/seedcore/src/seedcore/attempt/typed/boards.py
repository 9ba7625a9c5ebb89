"""Row and column labels around a board of text."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from seedcore.attempt.typed.words import column_letters


def _ruler(labels: Sequence[str], ends: Sequence[int], room: int) -> list[str]:
    """Lines in which each label ends over its column. Labels with no room are written downwards."""
    longest = max(map(len, labels))
    layers = [labels]
    if longest >= room:
        layers = [[label.rjust(longest)[depth] for label in labels] for depth in range(longest)]
    lines = []
    for layer in layers:
        line = ""
        for label, end in zip(layer, ends, strict=True):
            line += label.rjust(end + 1 - len(line))
        lines.append(line.rstrip())
    return lines


def numbered(text: str, rows: Sequence[int], ends: Sequence[int], letters: bool = True) -> str:
    """A board with its row and column numbers, and the columns' letters below.

    ``rows`` has the line of each row, and ``ends`` the place of each column's last character.
    """
    names = {line: f"r{row + 1}" for row, line in enumerate(rows)}
    margin = max(map(len, names.values())) + 2
    body = [
        f"{names.get(index, ''):<{margin}}{line}".rstrip()
        for index, line in enumerate(text.splitlines())
    ]
    ends = [end + margin for end in ends]
    room = min((right - left for left, right in pairwise(ends)), default=4)
    numbers = [str(col + 1) for col in range(len(ends))]
    # Bare numbers could pass for a row of clues or entries, so they stand apart.
    if room > len(numbers[-1]) + 1:
        head = _ruler([f"c{number}" for number in numbers], ends, room)
    else:
        head = _ruler(numbers, ends, room)
        head[-1] = f"c{head[-1][1:]}"
    foot = _ruler(list(map(column_letters, range(len(ends)))), ends, room)
    return "\n".join([*head, "", *body, *(["", *foot] if letters else [])])


def table(rows: Iterable[Iterable[object]], letters: bool = True) -> str:
    """Rows of cells as a numbered board."""
    cells = [list(map(str, row)) for row in rows]
    size = max(len(cell) for row in cells for cell in row)
    text = "\n".join(" ".join(cell.rjust(size) for cell in row) for row in cells)
    ends = [col * (size + 1) + size - 1 for col in range(len(cells[0]))]
    return numbered(text, range(len(cells)), ends, letters)

"""The jugs as a picture."""

from collections.abc import Container

from jugs.water import NAMES, Litres
from seedcore import svg

_LITRE = 8


def draw(sizes: Litres, water: Litres, goal: int, marked: Container[int] = ()) -> svg.Drawing:
    """The jugs side by side, with a ground behind those that a hint marks."""
    floor = 44 + _LITRE * max(sizes)
    picture = svg.Drawing(80 * len(sizes) + 20, floor + 36, "Water jugs")
    picture.text(picture.width / 2, 20, f"Measure {goal}", 18)
    for jug, (size, held) in enumerate(zip(sizes, water, strict=True)):
        left = 25 + 80 * jug
        if jug in marked:
            picture.rect(left - 12, 36, 74, floor - 4, fill=svg.TARGET)
        picture.rect(left, floor - _LITRE * held, 50, _LITRE * held, fill=svg.PATTERN)
        picture.path(f"M{left} {floor - _LITRE * size}V{floor}h50v-{_LITRE * size}", width=2)
        picture.text(left + 25, floor + 18, f"{NAMES[jug]}: {held} of {size}", 13)
    return picture

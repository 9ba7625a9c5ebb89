"""A result as a line to share."""

from typing import TYPE_CHECKING, Any

from seedcore.game import AnyGame

if TYPE_CHECKING:
    from seedcore.attempt.play import Attempt


def clock_time(seconds: float) -> str:
    """Seconds as ``4:05`` or ``1:04:05``."""
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def share_text(game: AnyGame, attempt: "Attempt[Any]") -> str:
    """The puzzle's name, the result, the time and the hints."""
    puzzle, hints = attempt.puzzle, attempt.hints_used
    variant = None if puzzle.variant == next(iter(game.variants)) else puzzle.variant
    # A daily is named by its day alone: the code of a secret one would give it away.
    name = (game.facts.title, variant, puzzle.level, puzzle.day or puzzle.code)
    if attempt.solved:
        result = "solved with help in" if attempt.helped else "solved in"
    elif attempt.finished:
        result = "gave up after" if attempt.gave_up else "lost after"
    else:
        result = "playing for"
    used = f"{hints or 'no'} {'hint' if hints == 1 else 'hints'}"
    title = " ".join(str(part) for part in name if part)
    return f"{title}: {result} {clock_time(attempt.elapsed)}, {used}"

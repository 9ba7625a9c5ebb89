"""A second solver, written from the rules alone. It imports nothing from the first."""

from itertools import count, permutations


def par(sizes: tuple[int, ...], goal: int) -> int | None:
    """The fewest moves to the goal, or None. It widens the set of all that can be reached."""
    reached = {(0,) * len(sizes)}
    for made in count():
        if any(goal in water for water in reached):
            return made
        wider = set(reached)
        for water in reached:
            # The tap, which is also the drain, is one more jug: half full, and too big to matter.
            room, held = [*sizes, 2 * sum(sizes)], [*water, sum(sizes)]
            for source, target in permutations(range(len(room)), 2):
                after = held.copy()
                after[target] = min(room[target], held[target] + held[source])
                after[source] -= after[target] - held[target]
                wider.add(tuple(after[:-1]))
        if wider == reached:
            break
        reached = wider
    return None

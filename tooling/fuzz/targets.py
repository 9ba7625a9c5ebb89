"""Every target, by name."""

from tooling.fuzz import bench, games, shared

TARGETS = dict(sorted((dict(games.targets()) | shared.TARGETS | bench.TARGETS).items()))


def seeds_of(name: str) -> list[bytes]:
    """A target's seeds, without repeats."""
    seeds = TARGETS[name].seeds()
    return list(dict.fromkeys(seed.encode() if isinstance(seed, str) else seed for seed in seeds))

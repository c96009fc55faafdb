"""Random choices that a seed repeats."""

from random import Random

from gridwidgets.arguments import whole_number


def seeded(seed: int | None) -> Random:
    return Random(None if seed is None else whole_number("seed", seed, 0))

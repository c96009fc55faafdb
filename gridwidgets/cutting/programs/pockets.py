"""Empty regions that show, by their size alone, that a search has gone wrong."""

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count


def pocket(puzzle: Rules, rest: Mask, border: Mask = 0) -> Mask:
    """A region that growth cannot enter and whole parts cannot fill."""
    for region in puzzle.grid.regions(rest):
        if not region & border and count(region) % puzzle.size:
            return region
    return 0


def too_small(puzzle: Rules, empty: Mask) -> Mask:
    """The empty regions that are too small for a new part."""
    regions = puzzle.grid.regions(empty) if puzzle.connected else ()
    return sum([region for region in regions if count(region) < puzzle.size])

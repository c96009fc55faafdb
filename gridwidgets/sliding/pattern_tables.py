"""One pattern's table: for every placing of a few tiles, the fewest slides of those tiles.

A placing's index has four bits for the place of each tile. The other tiles are nameless and slide
for free, so the blank is not at one place but anywhere in a region, kept as a bit mask.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwidgets.sliding.frame import Frame

Table = NDArray[np.uint8]
Array = NDArray[Any]

UNREACHED = 255
CHUNK = 1 << 16  # placings at a time, which keeps the work in the processor's cache


def build_table(
    frame: Frame, homes: tuple[int, ...], blank: int, report: Callable[[float], None]
) -> Table:
    """Breadth first from the goal. `report` is told what share is done."""
    regions, targets = _regions(frame), _targets(frame)
    table = np.full(16 ** len(homes), UNREACHED, np.uint8)
    seen, fresh = np.zeros((2, len(table)), np.uint16)  # where the blank has been; has just come
    level = np.array([sum(home << 4 * n for n, home in enumerate(homes))], np.intp)
    seen[level] = fresh[level] = regions[sum(1 << home for home in homes), blank]
    distance, done, total = 0, 0, math.perm(frame.size, len(homes))
    while len(level):
        first_time = level[table[level] == UNREACHED]
        table[first_time] = distance
        blanks, fresh[level] = fresh[level], 0
        for start in range(0, len(level), CHUNK):
            placings, open_to = level[start : start + CHUNK], blanks[start : start + CHUNK]
            places = [placings >> 4 * n & 15 for n in range(len(homes))]
            taken: Any = sum(1 << place for place in places)
            for n, place in enumerate(places):
                for step, target in targets.items():
                    can = np.flatnonzero(target[place] & open_to != 0)
                    after, left = placings[can] + (step << 4 * n), place[can]
                    new = np.flatnonzero(seen[after] >> left & 1 == 0)
                    after, left = after[new], left[new]
                    region = regions[taken[can[new]] ^ 1 << left | target[left], left]
                    seen[after] |= region
                    fresh[after] |= region
            report((done + len(first_time) * (start + len(placings)) / len(level)) / total)
        done += len(first_time)
        level, distance = np.flatnonzero(fresh != 0), distance + 1
    return table


def _targets(frame: Frame) -> dict[int, Array]:
    """For each direction, the bit of the place next to each place, or 0 at the edge."""
    return {
        step: np.array(
            [1 << p + step if p + step in frame.beside[p] else 0 for p in range(frame.size)],
            np.uint16,
        )
        for step in (-frame.columns, -1, 1, frame.columns)
    }


def _regions(frame: Frame) -> Array:
    """For each set of taken places and each place, where the blank can go from there."""
    masks = np.arange(1 << frame.size, dtype=np.uint16)
    grown = masks.copy()
    for place, beside in enumerate(frame.beside):
        grown |= (masks >> place & 1) * np.uint16(sum(1 << other for other in beside))
    free = ~masks[:, None]
    regions = free & np.array([1 << place for place in range(frame.size)], np.uint16)
    while not np.array_equal(wider := grown[regions] & free, regions):
        regions = wider
    return regions

"""Count a shape's pavings with dominoes, up to a few, in a moment at any size.

A sweep of a wide shape never ends. But two pavings differ by rings of dominoes that have each
moved on by one cell, and one such ring is quick to find.
"""

from collections.abc import Set
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from gridwidgets.grid import Cell, neighbours

Options = dict[Cell, list[Cell]]  # the light cells that each dark cell may be paired with
Paving = dict[Cell, Cell]  # the dark partner of each light cell


def count_pavings(cells: Set[Cell], most: int) -> int:
    """The number of pavings, or `most` if there are more.

    >>> count_pavings({(r, c) for r in range(2) for c in range(4)}, most=8)
    5
    """
    darks = [cell for cell in sorted(cells) if sum(cell) % 2]
    options = {dark: [light for light in neighbours(dark) if light in cells] for dark in darks}
    paving: Paving = {}
    if 2 * len(darks) != len(cells) or not all(_pair(dark, options, paving) for dark in darks):
        return 0
    count, stack = 1, [(options, paving)]
    while stack and count < most:
        options, paving = stack.pop()
        if moved := _ring(options, paving):
            count += 1
            # Every paving has this domino or lacks it, and we know one of each sort.
            light, dark = min(moved.items())
            others = [other for other in options[dark] if other != light]
            stack += (options | {dark: others}, paving), (options | {dark: [light]}, paving | moved)
    return count


def _pair(start: Cell, options: Options, paving: Paving) -> bool:
    """Give a dark cell a partner, moving other dominoes along to make room."""
    queue: list[tuple[Cell, Cell | None]] = [(start, None)]  # each with the partner that it has
    taken_by: dict[Cell, tuple[Cell, Cell | None]] = {}
    for dark, partner in queue:
        for light in options[dark]:
            if light in taken_by:
                continue
            taken_by[light] = dark, partner
            if light not in paving:
                free: Cell | None = light
                while free:
                    paving[free], free = taken_by[free]
                return True
            queue.append((paving[light], light))
    return False


def _ring(options: Options, paving: Paving) -> Paving:
    """New partners for a ring of cells, if there is one."""
    onward = {
        light: [other for other in options[dark] if other != light]
        for light, dark in paving.items()
    }
    try:
        TopologicalSorter(onward).prepare()
    except CycleError as cycle:
        return {new: paving[old] for new, old in pairwise(cycle.args[1])}
    return {}

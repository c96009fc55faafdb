"""Every set of cells that could be part A, for programs that take the parts as given."""

from collections.abc import Iterator
from itertools import combinations

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, each, first


def first_parts(puzzle: Rules) -> Iterator[Mask]:
    """They hold the first cell, and obey the rules of size and connection."""
    grid, size = puzzle.grid, puzzle.size
    start = first(grid.whole)
    if not puzzle.connected:
        yield from (sum(cells, start) for cells in combinations(each(grid.whole - start), size - 1))
        return
    stack = [(start, grid.whole)]
    while stack:
        part, room = stack.pop()
        if count(part) == size:
            yield part
        elif count(room := grid.near(part, room, size - count(part))) >= size:
            cell = first(grid.around(part) & room - part)
            stack += (part, room - cell), (part | cell, room)

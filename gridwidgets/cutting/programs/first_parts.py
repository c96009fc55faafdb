"""Every set of cells that could be part A, for programs that take the parts as given."""

from collections.abc import Iterator
from itertools import combinations

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, each, first

MOST_AT_ONCE = 100  # cells in a part; with more, even a dead end takes time


def first_parts(puzzle: Rules) -> Iterator[Mask]:
    """They hold the first cell, and obey the rules of size and connection.

    Large parts come with the dead ends between them, which are too small, so that a run can pause.
    """
    grid, size = puzzle.grid, puzzle.size
    start = first(grid.whole)
    if not puzzle.connected:
        yield from (sum(cells, start) for cells in combinations(each(grid.whole - start), size - 1))
        return
    stack = [(start, grid.whole)]
    while stack:
        part, room = stack.pop()
        if count(room := grid.near(part, room, size - count(part))) >= size:
            # Taking a cell never leaves too little room. Only refusing one can.
            for __ in range(size - count(part)):
                cell = first(grid.around(part) & room - part)
                stack.append((part, room - cell))
                part |= cell
            yield part
        elif size > MOST_AT_ONCE:
            yield part

"""Program 2: grow each connected part through the first cell once, then pack its copies."""

from functools import partial

from gridwidgets.cutting.programs.pockets import pocket
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, first
from gridwidgets.search import Steps, exact_cover


def growth(puzzle: Rules, prune: bool = True) -> Steps:
    """Take a border cell now; come back later and refuse it."""
    grid = puzzle.grid
    cell = first(grid.whole)
    stack = [(cell, grid.whole - cell, cell)]
    while stack:
        part, free, cell = stack.pop()
        if cell & part:
            yield "take", (part, free, cell)
        else:
            yield "refuse", (part, free, cell)
        grown = count(part) == puzzle.size
        border = 0 if grown else grid.around(part) & free
        rest = grid.whole - part
        if not grown and not border:
            yield "stuck", (part, free, cell)
        elif prune and (region := pocket(puzzle, rest, border)):
            yield "pocket", (part, free, region)
        elif grown:
            yield from pack(puzzle, part, prune)
        else:
            cell = first(border)
            stack.append((part, free - cell, cell))
            stack.append((part | cell, free - cell, cell))


def pack(puzzle: Rules, part: Mask, prune: bool) -> Steps:
    """Try to fill the rest of the shape with copies of the part."""
    yield "candidate", part
    if not puzzle.is_fair(part):
        yield "unfair", part
        return
    rest = puzzle.grid.whole - part
    copies = puzzle.grid.copies(part, rest, puzzle.flips)
    test = partial(pocket, puzzle) if prune else None
    fair = filter(puzzle.is_fair, copies)
    yield from exact_cover(rest, fair, (part,), test)

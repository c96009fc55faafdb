"""The cuts that anyone would try first: a rectangle ruled into equal blocks."""

from collections.abc import Iterator

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask


def block_cuts(puzzle: Rules) -> Iterator[tuple[Mask, ...]]:
    shape, grid = puzzle.shape, puzzle.grid
    for high in range(1, shape.height + 1) if len(shape) == shape.height * shape.width else ():
        wide, spare = divmod(puzzle.size, high)
        if not spare and shape.height % high == shape.width % wide == 0:
            block = grid.mask((r, c) for r in range(high) for c in range(wide))
            starts = [(r, c) for r, c in shape if r % high == c % wide == 0]
            parts = tuple(block << grid.place(start) for start in starts)
            if all(map(puzzle.is_fair, parts)):
                yield parts

"""The edges between a shape's cells, one bit each, and the places where they meet."""

from collections import defaultdict
from collections.abc import Iterator

from gridwidgets.grid.bits import BitGrid, Mask, first
from gridwidgets.grid.cells import Cell, Cells, extent

Edge = int
Corner = tuple[int, int]  # the top left corner of the square with this address
Place = int  # one bit, so that a set of places is a mask too

OUTSIDE: Place = 1


def gaps(cells: Cells) -> list[Cells]:
    """The outside, then each hole. Empty squares that touch at a corner are one gap."""
    rows, columns = extent(cells)
    order = [(r, c) for r in range(-1, rows + 1) for c in range(-1, columns + 1)]
    unseen, found = set(order) - cells, []
    for start in order:
        if start in unseen:
            unseen.remove(start)
            gap = [start]
            for r, c in gap:
                touching = unseen & {(r + y, c + x) for y in (-1, 0, 1) for x in (-1, 0, 1)}
                unseen -= touching
                gap += touching
            found.append(frozenset(gap))
    return found


class EdgeMap:
    """Where scissors can go. The whole outside is one place, and so is each hole if it is open.

    Every other corner is a place by itself.
    """

    def __init__(self, grid: BitGrid, open_holes: bool) -> None:
        self._grid = grid
        self._below = grid.whole.bit_length()  # where the bits of cells' lower edges begin
        self.ends: dict[Edge, tuple[Corner, Corner]] = {}
        for bit, (r, c) in grid.cell_at.items():
            if (r, c + 1) in grid.addresses:
                self.ends[1 << bit] = (r, c + 1), (r + 1, c + 1)
            if (r + 1, c) in grid.addresses:
                self.ends[1 << bit + self._below] = (r + 1, c), (r + 1, c + 1)
        self.gaps = gaps(grid.addresses)[: None if open_holes else 1]
        self.place_of = {
            corner: 1 << index
            for index, gap in enumerate(self.gaps)
            for square in gap
            for corner in _corners(square)
        }
        inner = {corner for ends in self.ends.values() for corner in ends} - set(self.place_of)
        self.place_of |= {c: 1 << n for n, c in enumerate(sorted(inner), len(self.gaps))}
        self.ways: defaultdict[Place, dict[Edge, Place]] = defaultdict(dict)
        for edge, (one, other) in self.ends.items():
            self.ways[self.place_of[one]][edge] = self.place_of[other]
            self.ways[self.place_of[other]][edge] = self.place_of[one]

    def pieces(self, cut: Edge) -> Iterator[Mask]:
        """What the shape falls into when these edges are cut."""
        stride, unseen = self._grid.stride, self._grid.whole
        across, down = ~cut, ~(cut >> self._below)
        while unseen:
            before = unseen
            front = first(unseen)
            while front:
                unseen -= front
                sideways = (front & across) << 1 | front >> 1 & across
                front = (sideways | (front & down) << stride | front >> stride & down) & unseen
            yield before - unseen


def _corners(square: Cell) -> list[Corner]:
    r, c = square
    return [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]

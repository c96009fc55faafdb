"""A set of cells as one integer, with a bit for each cell in reading order.

`a | b` and `a & b` mean what they mean for sets, and so does `a - b` when b lies inside a.
"""

from collections.abc import Iterable, Iterator

from gridwidgets.grid.cells import Cell, Cells, extent
from gridwidgets.grid.positions import positions
from gridwidgets.grid.turning import MOST_REMEMBERED, Turning

Mask = int

count = int.bit_count


def first(cells: Mask) -> Mask:
    """The first cell in reading order."""
    return cells & -cells


def places(cells: Mask) -> Iterator[int]:
    """The number of each cell's bit."""
    while cells:
        cell = cells & -cells
        yield cell.bit_length() - 1
        cells -= cell


def each(cells: Mask) -> Iterator[Mask]:
    """The cells one by one, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells -= cell


class BitGrid:
    """Gives the bits their geometry, for one shape whose corner is (0, 0)."""

    def __init__(self, cells: Cells) -> None:
        # A spare column keeps the end of one row from touching the start of the next.
        self.stride = extent(cells)[1] + 1
        order = sorted(cells)
        self.cell_at = {self.place(cell): cell for cell in order}
        self.addresses = cells
        self.turnings = [Turning(order, axes, self.stride) for axes in positions([(1, 0), (0, 1)])]
        self.whole = sum([1 << place for place in self.cell_at])
        self._rows: dict[Mask, Cells] = {}

    def place(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def mask(self, cells: Iterable[Cell]) -> Mask:
        return sum(1 << self.place(cell) for cell in set(cells))

    def cells(self, mask: Mask) -> Cells:
        """A row at a time, since the parts of different cuts share most of their rows."""
        known, stride, rows = self._rows, self.stride, []
        while mask:
            start = (mask.bit_length() - 1) // stride * stride
            mask ^= (row := mask >> start << start)
            if row not in known:
                if len(known) >= MOST_REMEMBERED:
                    known.clear()
                known[row] = frozenset(map(self.cell_at.__getitem__, places(row)))
            rows.append(known[row])
        return frozenset().union(*rows)

    def cell(self, single: Mask) -> Cell:
        return self.cell_at[single.bit_length() - 1]

    def around(self, cells: Mask) -> Mask:
        """Every square that shares a side with one of these cells, in the shape or not."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def reach(self, start: Mask, within: Mask) -> Mask:
        """The cells of `start`, and all that can be walked to from them through `within`."""
        stride, unseen, edge = self.stride, within & ~start, start
        while edge := (edge << 1 | edge >> 1 | edge << stride | edge >> stride) & unseen:
            unseen -= edge
        return (start | within) - unseen

    def near(self, start: Mask, within: Mask, steps: int) -> Mask:
        """As `reach`, but by walks of at most so many steps."""
        stride, unseen, edge = self.stride, within & ~start, start
        for _ in range(steps):
            if not (edge := (edge << 1 | edge >> 1 | edge << stride | edge >> stride) & unseen):
                break
            unseen -= edge
        return (start | within) - unseen

    def corners(self, cells: Mask) -> Mask:
        """Those that lack a neighbour both across and down."""
        return cells & ~(cells << 1 & cells >> 1) & ~(cells << self.stride & cells >> self.stride)

    def necks(self, cells: Mask) -> Mask:
        """Those whose neighbours are not joined up around them. Only they can split a region."""
        stride = self.stride
        left, up, right, down = cells << 1, cells << stride, cells >> 1, cells >> stride
        once = twice = 0
        # Going clockwise, a run of joined neighbours ends where the next is not joined to it.
        for side, onward, diagonal in [
            (left, up, up << 1),
            (up, right, up >> 1),
            (right, down, down >> 1),
            (down, left, down << 1),
        ]:
            ends = side & ~(onward & diagonal)
            once, twice = once | ends, twice | once & ends
        return cells & twice

    def regions(self, cells: Mask) -> Iterator[Mask]:
        """The connected pieces, in reading order."""
        while cells:
            region = self.reach(first(cells), cells)
            yield region
            cells -= region

    def copies(self, part: Mask, within: Mask, flips: bool = True) -> list[Mask]:
        """Every way to lay a copy of a connected part on the cells of `within`."""
        stamps = self.stamps(part, within, flips).items()
        return [stamp << start for stamp, starts in stamps for start in places(starts)]

    def stamps(self, part: Mask, within: Mask, flips: bool = True) -> dict[Mask, Mask]:
        """The same in brief: each position, counted from its first cell, and where that may go."""
        found, cells = {}, self.cells(part)
        for turning in self.turnings[: 8 if flips else 4]:
            offsets = turning.offsets(cells)
            lowest, starts, stamp = min(offsets), within, 0
            for offset in offsets:
                stamp |= 1 << offset - lowest
                if not (starts := starts & within >> offset - lowest):
                    break
            else:
                found[stamp] = starts
        return found

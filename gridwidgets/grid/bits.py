"""A set of cells as one integer, with a bit for each cell in reading order.

`a | b` and `a & b` mean what they mean for sets, and so does `a - b` when b lies inside a.
"""

from collections.abc import Iterable, Iterator

from gridwidgets.grid.cells import Cell, Cells, extent
from gridwidgets.grid.positions import positions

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
        self.moved_places = [
            dict(zip(self.cell_at, map(self.place, position), strict=True))
            for position in positions(order)
        ]
        self.addresses = cells
        self.whole = self.mask(cells)

    def place(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def mask(self, cells: Iterable[Cell]) -> Mask:
        return sum(1 << self.place(cell) for cell in set(cells))

    def cells(self, mask: Mask) -> Cells:
        return frozenset(map(self.cell_at.__getitem__, places(mask)))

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

    def regions(self, cells: Mask) -> Iterator[Mask]:
        """The connected pieces, in reading order."""
        while cells:
            region = self.reach(first(cells), cells)
            yield region
            cells -= region

    def copies(self, part: Mask, within: Mask, flips: bool = True) -> list[Mask]:
        """Every way to lay a copy of a connected part on the cells of `within`."""
        found: dict[Mask, None] = {}
        bits = list(places(part))
        for moved in self.moved_places[: 8 if flips else 4]:
            offsets = [moved[bit] for bit in bits]
            lowest = min(offsets)
            starts = within
            for offset in offsets:
                starts &= within >> (offset - lowest)
                if not starts:
                    break
            else:
                copy = sum(1 << (offset - lowest) for offset in offsets)
                found.update((copy << start, None) for start in places(starts))
        return list(found)

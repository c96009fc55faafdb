"""A motion at work on the bit masks of one shape."""

from functools import cached_property

from gridwidgets.grid.bits import BitGrid, Mask
from gridwidgets.grid.motions import Motion


class Move:
    def __init__(self, grid: BitGrid, motion: Motion) -> None:
        self.motion = motion
        self._grid = grid
        self._moved = grid.moved_places[motion.position]
        self._shift = grid.place((motion.down, motion.right))

    @cached_property
    def domain(self) -> Mask:
        """The cells that land inside the shape."""
        inside, motion = self._grid.addresses, self.motion
        return sum(1 << bit for bit, cell in self._grid.cell_at.items() if motion(cell) in inside)

    @cached_property
    def range(self) -> Mask:
        """The cells that are landed on."""
        return self(self.domain)

    def __call__(self, cells: Mask) -> Mask:
        """The image of some cells of the domain."""
        moved, shift, image = self._moved, self._shift, 0
        while cells:
            bit = cells.bit_length() - 1
            image |= 1 << moved[bit] + shift
            cells ^= 1 << bit
        return image

    def __repr__(self) -> str:
        return repr(self.motion)

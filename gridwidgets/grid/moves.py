"""A motion at work on the bit masks of one shape."""

from gridwidgets.grid.bits import BitGrid, Mask
from gridwidgets.grid.motions import Motion


class Move:
    """Its domain is the cells that land inside the shape, unless a part of those is given."""

    __slots__ = ("_back", "_back_shift", "_forth", "_shift", "domain", "motion", "range")

    def __init__(self, grid: BitGrid, motion: Motion, domain: Mask | None = None) -> None:
        self.motion = position, down, right = motion
        undo, up, left = motion.inverse
        self._forth, self._shift = grid.turnings[position], down * grid.stride + right
        self._back, self._back_shift = grid.turnings[undo], up * grid.stride + left
        if domain is None:
            self.domain = self._back.shadow(up, left) & grid.whole
            self.range = self._forth.shadow(down, right) & grid.whole
        else:
            self.domain, self.range = domain, self._forth.image(domain, self._shift)

    def __call__(self, cells: Mask) -> Mask:
        """The image of some cells of the domain."""
        return self._forth.image(cells, self._shift)

    def back(self, cells: Mask) -> Mask:
        """The cells that land on any of these."""
        return self._back.image(cells & self.range, self._back_shift)

    def __repr__(self) -> str:
        return repr(self.motion)

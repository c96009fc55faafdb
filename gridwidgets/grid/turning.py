"""One of the eight positions, applied to bit masks a row at a time instead of a cell at a time."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from gridwidgets.grid.cells import Cell

MOST_REMEMBERED = 20_000  # rows, so that a long search does not fill the memory


class Turning:
    """Turns or flips the cells of one shape. Masks are as in `bits.py`."""

    def __init__(self, cells: Sequence[Cell], axes: Sequence[Cell], stride: int) -> None:
        """`axes` says where one step down and one step right go."""
        (a, b), (c, d) = axes
        self.cells = [(row * a + column * c, row * b + column * d) for row, column in cells]
        self._stride, self._height = stride, cells[-1][0] + 1
        self._down, self._right, self._is_slide = a * stride + b, c * stride + d, a == d == 1
        rows, columns = zip(*self.cells, strict=True)
        top, left = min(rows), min(columns)
        self._top: int = top
        self._left: int = left
        self._rows = [0] * (max(rows) - top + 1)
        for row, column in self.cells:
            self._rows[row - top] |= 1 << column - left
        # One band is enough unless the shape is long and thin, when whole windows would be huge.
        self._band = 4 * self._height
        self._images: dict[int, tuple[int, int]] = {}
        self._windows: dict[tuple[int, int], int] = {}

    def offsets(self, cells: Iterable[Cell]) -> list[int]:
        """The bit of each cell's image, before any shift."""
        return [row * self._down + column * self._right for row, column in cells]

    def image(self, cells: int, shift: int) -> int:
        """Every cell must land inside the shape."""
        if self._is_slide:
            return cells << shift if shift > 0 else cells >> -shift
        known, stride, down, image = self._images, self._stride, self._down, 0
        while cells:
            r = cells.bit_length() // stride
            row = cells >> r * stride
            cells ^= row << r * stride
            bits, lowest = known[row] if row in known else self._learn(row)
            image |= bits << lowest + r * down + shift
        return image

    def _learn(self, row: int) -> tuple[int, int]:
        """A pattern of cells turns the same way in every row."""
        if len(self._images) >= MOST_REMEMBERED:
            self._images.clear()
        moved = [c * self._right for c in range(row.bit_length()) if row >> c & 1]
        lowest = min(moved[0], moved[-1])
        entry = self._images[row] = sum([1 << bit - lowest for bit in moved]), lowest
        return entry

    def shadow(self, down: int, right: int) -> int:
        """The squares under the whole shape, turned and shifted. Some may lie below its frame."""
        band, top = divmod(self._height - self._top - down, self._band)
        window = self._windows.get((band, right + self._left))
        if window is None:
            window = self._window(band, right + self._left)
        return window >> top * self._stride

    def _window(self, band: int, right: int) -> int:
        """A band of the turned shape's rows, cut off at the frame's sides."""
        if (band, right) not in self._windows:
            width = self._stride - 1
            if over := right % width:
                # Two windows side by side make any between them, with no loop over the rows.
                near, far = (self._window(band, right - over + n) for n in (0, width))
                staying = (self._left_edge << width - over) - self._left_edge
                window = (near & staying) << over | (far ^ far & staying) >> width - over
            else:
                window = self._stacked(band, right)
            self._windows[band, right] = window
        return self._windows[band, right]

    @cached_property
    def _left_edge(self) -> int:
        """The first square of each row that a window can have."""
        rows = self._height + min(self._band, len(self._rows))
        return ((1 << rows * self._stride) - 1) // ((1 << self._stride) - 1)

    def _stacked(self, band: int, right: int) -> int:
        frame, stride = (1 << self._stride - 1) - 1, self._stride
        start = band * self._band - self._height
        rows = self._rows[max(0, start) : max(0, start + self._band + self._height)]
        window, left, right = 0, max(0, -right), max(0, right)
        for row in reversed(rows):
            window = window << stride | row >> left << right & frame
        return window << max(0, -start) * stride

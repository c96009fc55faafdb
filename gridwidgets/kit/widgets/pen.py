"""Mouse and finger events on a surface, turned into strokes over cells."""

from collections.abc import Callable
from functools import partial

from gridwidgets.grid import Cell
from gridwidgets.kit.widgets.surface import Surface


class Pen:
    """Calls `begin` with the first cell, `extend` with each batch of cells, then `finish`."""

    def __init__(
        self,
        surface: Surface,
        begin: Callable[[Cell], object],
        extend: Callable[[list[Cell]], object] = lambda cells: None,
        finish: Callable[[], object] = lambda: None,
    ) -> None:
        self._surface, self._begin, self._extend, self._finish = surface, begin, extend, finish
        self._last: Cell | None = None
        surface.on_mouse_down(self._press)
        surface.on_mouse_move(self._move)
        surface.on_touch_start(partial(_with_one_finger, self._press))
        surface.on_touch_move(partial(_with_one_finger, self._move))
        surface.on_mouse_up(self._release)
        # Letting go outside the canvas sends nothing, so leaving it ends the stroke.
        surface.on_mouse_out(self._release)
        surface.on_touch_end(lambda touches: self._lift())
        surface.on_touch_cancel(lambda touches: self._lift())

    def dab(self, cell: Cell) -> None:
        """A whole stroke on one cell, as a key makes."""
        self._begin(cell)
        self._extend([cell])
        self._finish()

    def _press(self, x: float, y: float) -> None:
        self._lift()
        self._last = cell = self._surface.cell_at(x, y)
        self._begin(cell)
        self._extend([cell])

    def _move(self, x: float, y: float) -> None:
        if self._last is not None and (cell := self._surface.cell_at(x, y)) != self._last:
            cells, self._last = cells_between(self._last, cell), cell
            self._extend(cells)

    def _release(self, x: float, y: float) -> None:
        self._move(x, y)
        self._lift()

    def _lift(self) -> None:
        if self._last is not None:
            self._last = None
            self._finish()


def _with_one_finger(
    action: Callable[[float, float], None], touches: list[tuple[float, float]]
) -> None:
    if len(touches) == 1:
        action(*touches[0])


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """The cells that a fast drag skipped, and its end.

    >>> cells_between((0, 0), (1, 3))
    [(0, 1), (1, 2), (1, 3)]
    """
    down, right = end[0] - start[0], end[1] - start[1]
    length = max(abs(down), abs(right))
    return [
        (start[0] + round(down * n / length), start[1] + round(right * n / length))
        for n in range(1, length + 1)
    ]

"""The keyboard's place on a surface: the arrows move it, and Space acts as a click there."""

from collections.abc import Callable

from gridwidgets.grid import Cell
from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.language import _

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
CLICKS = " ", "Enter"


class Cursor:
    """`area` gives the rows and columns that it may visit. `content` says what a cell holds."""

    def __init__(
        self,
        surface: Surface,
        area: Callable[[], tuple[int, int]],
        click: Callable[[Cell], object],
        content: Callable[[Cell], str],
    ) -> None:
        self._surface, self._area, self._click, self._content = surface, area, click, content
        self._cell = 0, 0
        surface.on_mouse_down(self._follow)

    @property
    def cell(self) -> Cell:
        rows, columns = self._area()
        row, column = self._cell
        return max(0, min(row, rows - 1)), max(0, min(column, columns - 1))

    def press(self, key: str) -> None:
        """Any other key only shows the cursor, and reads its cell out again."""
        if key == "Blur":
            self.hide()
            return
        if key in ARROWS:
            (row, column), (down, right) = self.cell, ARROWS[key]
            self._cell = row + down, column + right
        try:
            if key in CLICKS:
                self._click(self.cell)
        finally:
            row, column = self.cell
            text = _("Row {row}, column {column}: {content}.").format(
                row=row + 1, column=column + 1, content=self._content(self.cell)
            )
            self._surface.point_at(self.cell, text)

    def hide(self) -> None:
        self._surface.point_at(None)

    def _follow(self, x: float, y: float) -> None:
        self._cell = self._surface.cell_at(x, y)
        self.hide()

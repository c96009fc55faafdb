"""What the editor edits: a drawing on paper of a certain size."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gridwidgets.draw import palette, strokes
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.grid import Cell, Shape
from gridwidgets.grid.cells import extent
from gridwidgets.grid.reading.symbols import CELL, Drawing
from gridwidgets.grid.shape import shape_of
from gridwidgets.language import _, plural


@dataclass(frozen=True)
class Sketch:
    rows: int
    columns: int
    drawing: Drawing = field(default_factory=dict)

    @property
    def shape(self) -> Shape | None:
        return shape_of(self.drawing) if self.drawing else None

    def ink_for(self, start: Cell, tool: str) -> str | None:
        """What a stroke from this cell lays down: a symbol, or None to erase."""
        if tool == CELL:
            return None if start in self.drawing else CELL
        return CELL if self.drawing.get(start) == tool else tool

    def painted(self, cells: Iterable[Cell], tool: str, ink: str | None) -> "Sketch":
        drawing = dict(self.drawing)
        for cell in cells:
            if not (0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns):
                continue
            if ink is None:
                drawing.pop(cell, None)
            elif tool == CELL:
                drawing.setdefault(cell, CELL)
            elif ink == tool or drawing.get(cell) == tool:
                drawing[cell] = ink
        return Sketch(self.rows, self.columns, drawing)

    def holding(self, shape: Shape | None, margin: int = 0) -> "Sketch":
        """This paper, enlarged if need be, with the shape in the middle of it."""
        if shape is None:
            return Sketch(self.rows, self.columns)
        rows = max(self.rows, shape.height + margin)
        columns = max(self.columns, shape.width + margin)
        down, right = (rows - shape.height) // 2, (columns - shape.width) // 2
        drawing = {(r + down, c + right): shape.marks.get((r, c), CELL) for r, c in shape}
        return Sketch(rows, columns, drawing)

    def resized(self, rows: int, columns: int) -> "Sketch":
        """Slides the drawing back onto smaller paper. It never cuts any of it off."""
        if not (shape := self.shape):
            return Sketch(rows, columns)
        if shape.height > rows or shape.width > columns:
            raise InputError(
                _(
                    "The drawing needs {rows:# row|# rows} and {columns:# column|# columns}. "
                    "Erase some of it first."
                ).format(rows=plural(shape.height), columns=plural(shape.width))
            )
        bottom, right = extent(self.drawing)
        up, left = max(0, bottom - rows), max(0, right - columns)
        return Sketch(rows, columns, {(r - up, c - left): s for (r, c), s in self.drawing.items()})

    def scene(self) -> Scene:
        cells = self.drawing.keys()
        layers = (
            strokes.ruling(range(self.rows), range(self.columns)),
            strokes.fill(cells, palette.CELL),
            strokes.seams(cells),
            strokes.outline(cells, width=0.07),
            *strokes.marks({cell: s for cell, s in self.drawing.items() if s != CELL}),
        )
        description = _(
            "Squared paper of {rows} by {columns}, with {cells:# cell|# cells} drawn"
        ).format(rows=self.rows, columns=self.columns, cells=plural(len(cells)))
        return Scene(layers, self.columns, self.rows, description=description).padded(0.08)

    def content(self, cell: Cell) -> str:
        symbol = self.drawing.get(cell)
        if symbol in (None, CELL):
            return _("a cell") if symbol else _("empty")
        return _("a cell marked “{kind}”").format(kind=symbol)

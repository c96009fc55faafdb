"""What the editor edits: a drawing on paper of a certain size, and its history."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from gridwidgets.errors import InputError
from gridwidgets.grid import Cell, Shape
from gridwidgets.grid.cells import extent
from gridwidgets.grid.reading.symbols import CELL, Drawing
from gridwidgets.grid.shape import shape_of
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.scene import Scene
from gridwidgets.words import many
from gridwidgets.words import widgets as words

State = TypeVar("State")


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
            needs = {"rows": many(shape.height, "row"), "columns": many(shape.width, "column")}
            raise InputError(words.DOES_NOT_FIT.format(**needs))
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
        return Scene(layers, self.columns, self.rows).padded(0.08)


class History(Generic[State]):
    def __init__(self, start: State, depth: int = 200) -> None:
        self.now = start
        self.past: deque[State] = deque(maxlen=depth)
        self.future: list[State] = []

    def record(self, state: State, amend: bool = False) -> None:
        """With `amend`, the change is undone together with the one before it."""
        if state != self.now:
            if not amend:
                self.past.append(self.now)
            self.now, self.future = state, []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()

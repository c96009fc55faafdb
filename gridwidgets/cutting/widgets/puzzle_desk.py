"""An editor and the controls that turn its shape into a puzzle."""

import traitlets

from gridwidgets.cutting.puzzle import Puzzle
from gridwidgets.cutting.widgets.editor import GridEditor
from gridwidgets.grid.shape import MAX_CELLS, Shape
from gridwidgets.kit.widgets.controls import number_box, tick_box
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.language import _


class PuzzleDesk(Panel):
    """A panel whose `puzzle` follows what the learner draws and sets."""

    puzzle = traitlets.Instance(Puzzle, allow_none=True, read_only=True)

    def __init__(self, name: str, puzzle: Puzzle) -> None:
        super().__init__(name)
        self.editor = GridEditor(puzzle.shape)
        self.parts = number_box(_("Parts"), puzzle.parts, max(MAX_CELLS, puzzle.parts))
        self.flips = tick_box(_("Allow flips"), puzzle.flips)
        self.connected = tick_box(_("Connected parts"), puzzle.connected)
        self.set_trait("puzzle", puzzle)
        self._left: Puzzle | None = None  # the puzzle before the drawing last changed
        self._parts_across: dict[tuple[Shape | None, Shape | None], int] = {}
        self.on_change(self.editor, self._redrawn)
        for control in self.parts, self.flips, self.connected:
            self.on_change(control, lambda __: self._read_puzzle())
        self.on_change(self.editor, self._take_example, "example")

    def reload(self) -> None:
        """Start again on `puzzle`, which is None while the paper is blank."""
        raise NotImplementedError

    def _take_example(self, example: Puzzle | None) -> None:
        """An example brings its own number of parts, so Undo and Redo must bring that too."""
        if not example:
            return
        if self._left:
            self._parts_across[example.shape, self._left.shape] = self._left.parts
            self._parts_across[self._left.shape, example.shape] = example.parts
        self.parts.value = example.parts

    def _redrawn(self, shape: Shape | None) -> None:
        self._left = self.puzzle
        change = self._left.shape if self._left else None, shape
        with self.setting():
            self.parts.value = self._parts_across.get(change, self.parts.value)
        self._read_puzzle()

    def _read_puzzle(self) -> None:
        shape, rules = self.editor.value, (self.parts.value, self.flips.value, self.connected.value)
        self.complain("")
        self.set_trait("puzzle", Puzzle(shape, *rules) if shape else None)
        self.reload()

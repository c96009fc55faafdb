"""Pick a position and a target for the first cell, and see the shape overlap its image."""

import ipywidgets as w
import traitlets

from gridwidgets.cutting.puzzle import PuzzleLike, as_puzzle
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell, Motion
from gridwidgets.grid.motion_pictures import POSITIONS, motion_form, overlap_scene
from gridwidgets.kit.widgets.controls import note, pair, row, styled
from gridwidgets.kit.widgets.cursor import Cursor
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.pen import Pen
from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.language import _, ngettext


class MotionPicker(Panel):
    """Pick a motion of a shape or a Puzzle. `value` is the chosen Motion.

    Raises:
        InputError: The shape cannot be read.
    """

    value = traitlets.Any(read_only=True)

    def __init__(self, shape: PuzzleLike) -> None:
        self._puzzle = as_puzzle(shape)
        super().__init__("motion-picker")
        self._cells = list(self._puzzle.shape)
        self.surface = Surface(400, 330, "pickable")
        Pen(self.surface, lambda cell: None, self.guarded(self._point))
        area = self._puzzle.shape.height, self._puzzle.shape.width
        cursor = Cursor(self.surface, lambda: area, lambda cell: self._point([cell]), self._content)
        self.surface.take_keys(
            self.guarded(cursor.press), _("The arrows move the cursor, and Space picks the target.")
        )
        names = POSITIONS[: 8 if self._puzzle.flips else 4]
        self.position = w.RadioButtons(options=[(str(name), n) for n, name in enumerate(names)])
        self.target = w.IntSlider(
            min(2, len(self._cells)), 1, len(self._cells), description=_("Send cell 1 to")
        )
        self.caption = styled(w.HTML(), "caption")
        for control in self.position, self.target:
            self.on_change(control, lambda __: self._show())
        self.reset_button = self.button(_("Reset"), self.reset)
        target = row(self.target, self.reset_button)
        beside = styled(self.position, "positions"), target, self.caption, self.notice
        self.arrange(pair(self.surface, *beside))
        self._show()

    @property
    def title(self) -> str:
        return _("Pick a position, and a target for cell 1")

    def still(self) -> Scene:
        return self.surface.scene

    def reset(self) -> None:
        self.position.value, self.target.value = 0, min(2, len(self._cells))

    def _content(self, cell: Cell) -> str:
        if cell not in self._puzzle.shape:
            return _("empty")
        return _("cell {number}").format(number=self._cells.index(cell) + 1)

    def _point(self, cells: list[Cell]) -> None:
        if cells[-1] in self._puzzle.shape:
            self.target.value = self._cells.index(cells[-1]) + 1

    def _show(self) -> None:
        shape, start = self._puzzle.shape, self._cells[0]
        motion = Motion.taking(start, self._cells[self.target.value - 1], self.position.value)
        self.set_trait("value", motion)
        self.surface.show(overlap_scene(shape, motion))
        overlap = sum(motion(cell) in shape for cell in shape)
        size = self._puzzle.size
        roomy = overlap >= size and motion(start) != start
        if roomy:
            text = ngettext(
                "The overlap has {cells:,} cell, and part B needs {size}. There may be room.",
                "The overlap has {cells:,} cells, and part B needs {size}. There may be room.",
                overlap,
            ).format(cells=overlap, size=size)
        elif motion(start) == start:
            text = _("Cell 1 cannot be in both parts. Choose another target.")
        else:
            text = ngettext(
                "The overlap has only {cells:,} cell, and part B needs {size}. "
                "This motion is hopeless.",
                "The overlap has only {cells:,} cells, and part B needs {size}. "
                "This motion is hopeless.",
                overlap,
            ).format(cells=overlap, size=size)
        heading = _("A {motion:slide|half turn|quarter turn|flip|glide}").format(
            motion=motion_form(motion)
        )
        self.caption.value = note(text, "good" if roomy else "warn", heading)

"""Pick a position and a target for the first cell, and see the shape overlap its image."""

from typing import Any

import ipywidgets as w
import traitlets

from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.grid import Cell, Motion
from gridwidgets.pictures.motions import overlap_scene
from gridwidgets.pictures.scene import Scene
from gridwidgets.widgets.controls import note, pair, styled
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.pen import Pen
from gridwidgets.widgets.surface import Surface
from gridwidgets.words import many
from gridwidgets.words import pictures as picture_words
from gridwidgets.words import widgets as words


class MotionPicker(Panel):
    """`value` is the chosen Motion."""

    value = traitlets.Any(read_only=True)

    def __init__(self, shape: Any) -> None:
        self._puzzle = as_puzzle(shape)
        super().__init__("motion-picker")
        self._cells = list(self._puzzle.shape)
        self.surface = Surface(400, 330, "pickable")
        Pen(self.surface, lambda cell: None, self.guarded(self._point))
        names = picture_words.POSITIONS[: 8 if self._puzzle.flips else 4]
        self.position = w.RadioButtons(options=[(name, n) for n, name in enumerate(names)])
        self.target = w.IntSlider(
            min(2, len(self._cells)), 1, len(self._cells), description=words.TARGET
        )
        self.caption = styled(w.HTML(), "caption")
        for control in self.position, self.target:
            self.on_change(control, lambda _: self._show())
        beside = styled(self.position, "positions"), self.target, self.caption, self.notice
        self.arrange(pair(self.surface, *beside))
        self._show()

    @property
    def title(self) -> str:
        return words.MOTION_PICKER

    def still(self) -> Scene:
        return self.surface.scene

    def _point(self, cells: list[Cell]) -> None:
        if cells[-1] in self._puzzle.shape:
            self.target.value = self._cells.index(cells[-1]) + 1

    def _show(self) -> None:
        shape, start = self._puzzle.shape, self._cells[0]
        motion = Motion.taking(start, self._cells[self.target.value - 1], self.position.value)
        self.set_trait("value", motion)
        self.surface.show(overlap_scene(shape, motion))
        overlap = sum(motion(cell) in shape for cell in shape)
        roomy = overlap >= self._puzzle.size
        text = words.ROOM if roomy else words.NO_ROOM
        if motion(start) == start:
            text, roomy = words.SAME_CELL, False
        heading = words.A_MOTION.format(motion=picture_words.short_motion_name(motion))
        text = text.format(cells=many(overlap, "cell"), size=self._puzzle.size)
        self.caption.value = note(text, "good" if roomy else "warn", heading)

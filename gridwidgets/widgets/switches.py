"""A row of tick boxes for a program's switches."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import ipywidgets as w

from gridwidgets.widgets.controls import styled, tick_box
from gridwidgets.widgets.lifetime import close_inside
from gridwidgets.widgets.panel import Panel


class Switches(w.HBox):
    """It hands each change that the learner makes to `flick`, and its errors to the panel."""

    children: Sequence[w.Checkbox]

    def __init__(self, panel: Panel, flick: Callable[[str, bool], None]) -> None:
        super().__init__()
        styled(self, "row", "switches")
        self._panel, self._flick = panel, flick

    def offer(self, switches: Mapping[str, bool]) -> None:
        names = [name.replace("_", " ") for name in switches]
        if names != [box.description for box in self.children]:
            for box in self.children:
                close_inside(box)
                box.close()
            self.children = [tick_box(name, True) for name in names]
            for name, box in zip(switches, self.children, strict=True):
                self._panel.on_change(box, partial(self._flick, name))
        with self._panel.setting():
            for value, box in zip(switches.values(), self.children, strict=True):
                box.value = value

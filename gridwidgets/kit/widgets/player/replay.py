"""A result acted out, frame by frame."""

from collections.abc import Callable, Iterable, Iterator

import ipywidgets as w

from gridwidgets.kit.views.view import Frame
from gridwidgets.kit.widgets.controls import note, primary
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.surface import Surface


class Replay:
    def __init__(
        self, panel: Panel, surface: Surface, caption: w.HTML, start: Callable[[], None]
    ) -> None:
        self.button = primary(panel.button("", start, "film"))
        self._surface, self._caption = surface, caption
        self._film: Iterator[Frame] = iter(())
        self._projector = panel.ticker(self._project)

    def play(self, frames: Iterable[Frame]) -> None:
        self._film = iter(frames)
        self._projector.start()

    def stop(self) -> None:
        self._projector.stop()

    def _project(self) -> float | None:
        if frame := next(self._film, None):
            self._surface.show(frame.scene)
            self._caption.value = note(frame.caption, heading=self.button.description)
        return frame.seconds if frame else None

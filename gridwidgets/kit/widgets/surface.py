"""A canvas that shows a scene. All that we know of ipycanvas's insides is in this file.

ipycanvas shares one manager among all canvases. With it, a page that has a single canvas stays
blank after a reload, and one failed drawing stops every other. So each surface has a manager of
its own, sends a whole picture in one message, and draws again whenever a browser asks.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from gridwidgets.draw.canvas import paint
from gridwidgets.draw.layout import fit
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell

SHARPNESS = 2  # canvas pixels to a screen pixel
MOST_ZOOM = 1.8
BLANK = Scene((), 1, 1)


class Surface(Canvas):
    def __init__(self, width: int, height: int, role: str = "still") -> None:
        """`role` is "still", "drawable" or "pickable". A still one lets the wheel scroll."""
        super().__init__(
            width=width * SHARPNESS,
            height=height * SHARPNESS,
            _canvas_manager=_CanvasManager(),
            layout={"width": "100%", "height": "auto"},
        )
        self.add_class(f"gw-{role}")
        self.scene = BLANK
        self.on_client_ready(self._draw)

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self._draw()

    def cell_at(self, x: float, y: float) -> Cell:
        """The square of the scene under a point of the canvas. It may lie outside the frame."""
        scale, left, top = self._placement()
        scene = self.scene
        return math.floor((y - top) / scale + scene.top), math.floor(
            (x - left) / scale + scene.left
        )

    def point_of(self, cell: Cell) -> tuple[float, float]:
        """The point of the canvas at the middle of a square."""
        scale, left, top = self._placement()
        x, y = cell[1] + 0.5 - self.scene.left, cell[0] + 0.5 - self.scene.top
        return left + x * scale, top + y * scale

    def close(self) -> None:
        if self.comm is not None:
            self._canvas_manager.close()
        super().close()

    def _placement(self) -> tuple[float, float, float]:
        most = self.scene.unit * SHARPNESS * MOST_ZOOM
        return fit(self.scene, 6, 6, self.width - 12, self.height - 12, most)

    def _draw(self) -> None:
        with self._one_message():
            paint(self, self.scene.placed(*self._placement()))

    @contextmanager
    def _one_message(self) -> Iterator[None]:
        manager = self._canvas_manager
        manager._caching, manager._current_canvas = True, None
        try:
            yield
            manager.flush()
        finally:
            manager._caching, manager._commands_cache, manager._buffers_cache = False, [], []

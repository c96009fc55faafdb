"""A canvas that shows a scene. All that we know of ipycanvas's insides is in this file.

ipycanvas shares one manager among all canvases. With it, a page that has a single canvas stays
blank after a reload, and one failed drawing stops every other. So each surface has a manager of
its own, sends a whole picture in one message, and draws again whenever a browser asks.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

import traitlets
from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from gridwidgets.draw import palette, strokes
from gridwidgets.draw.canvas import paint
from gridwidgets.draw.layout import fit
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell
from gridwidgets.language import _

SHARPNESS = 2  # canvas pixels to a screen pixel
MOST_ZOOM = 1.8
BLANK = Scene((), 1, 1)
CURSOR_COLOUR = "#B0127A"  # no part has it


_numbers = count(1)


class Surface(Canvas):
    description = traitlets.Unicode()  # for those who cannot see the picture

    def __init__(self, width: int, height: int, role: str = "still") -> None:
        """`role` is "still", "drawable" or "pickable". A still one takes no input."""
        super().__init__(
            width=width * SHARPNESS,
            height=height * SHARPNESS,
            _canvas_manager=_CanvasManager(),
            layout={"width": "100%", "height": "auto"},
        )
        self.name = f"gw-n{next(_numbers)}"
        self._dom_classes = f"gw-{role}", self.name
        self.on_key: Callable[[str], object] = lambda key: None
        self.cursor: Cell | None = None
        self.scene, self._about = BLANK, _("An empty picture")
        self._advice = self._about_cursor = ""
        self._describe()
        self.on_client_ready(self._draw)

    def show(self, scene: Scene, description: str = "") -> None:
        """A description takes the place of the scene's own."""
        self.scene = scene
        own = _("An empty picture") if scene is BLANK else str(scene.description)
        self._about = description or own
        self._draw()
        self._describe()

    def take_keys(self, handle: Callable[[str], object], advice: str) -> None:
        """Besides the browser's names for keys, `handle` gets Focus, Blur, Undo and Redo."""
        self.on_key, self._advice = handle, advice
        self._describe()

    def point_at(self, cell: Cell | None, description: str = "") -> None:
        """Show the keyboard's cursor on a square, or hide it."""
        moved, self.cursor, self._about_cursor = cell != self.cursor, cell, description
        if moved:
            self._draw()
        self._describe()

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
            paint(self, self._with_cursor().placed(*self._placement()))

    def _with_cursor(self) -> Scene:
        if self.cursor is None:
            return self.scene
        pixel, square = SHARPNESS / self._placement()[0], [self.cursor]
        halo = strokes.outline(square, palette.PAPER, 7 * pixel)
        return self.scene.plus([halo, strokes.outline(square, CURSOR_COLOUR, 4 * pixel)])

    def _describe(self) -> None:
        about = f"{self._about.rstrip('.')}."
        self.description = " ".join(filter(None, [self._about_cursor, about, self._advice]))

    @contextmanager
    def _one_message(self) -> Iterator[None]:
        manager = self._canvas_manager
        manager._caching, manager._current_canvas = True, None
        try:
            yield
            manager.flush()
        finally:
            manager._caching, manager._commands_cache, manager._buffers_cache = False, [], []

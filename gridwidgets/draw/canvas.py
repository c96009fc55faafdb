"""The renderer for live pictures: layers as drawing commands on an ipycanvas canvas."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from gridwidgets.draw.layers import Discs, Labels, Layer, Lines, Polygons, Squares
from gridwidgets.draw.palette import PAPER

FONT = '"DejaVu Sans", Verdana, sans-serif'


def paint(canvas: Any, layers: Iterable[Layer]) -> None:
    """Replace what the canvas shows. The layers are in its pixels."""
    canvas.global_alpha = 1.0
    canvas.fill_style = PAPER  # a bare canvas is transparent, and ink is lost in the dark theme
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.line_cap = "round"
    for layer in layers:
        points = np.array(layer.points, dtype=np.float32)
        canvas.global_alpha = layer.alpha
        canvas.fill_style = layer.colour
        match layer:
            case Squares():
                # Whole pixels, or seams show between neighbours.
                near, far = np.round(points), np.round(points + layer.size)
                canvas.fill_rects(*near.T, *(far - near).T)
            case Polygons():
                canvas.fill_polygons(points.reshape(-1, layer.corners, 2))
            case Discs():
                canvas.fill_circles(*points.T, layer.size / 2)
            case Lines():
                canvas.stroke_style = layer.colour
                canvas.line_width = layer.size
                canvas.stroke_line_segments(points.reshape(-1, 2, 2))
            case Labels() if layer.size >= 8:
                canvas.font = f"{'bold ' * layer.bold}{layer.size:.1f}px {FONT}"
                canvas.text_align = layer.align
                for (x, y), text in zip(layer.points, layer.texts, strict=True):
                    canvas.fill_text(text, x, y + 0.36 * layer.size)

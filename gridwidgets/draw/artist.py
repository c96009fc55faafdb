"""Layers as one matplotlib artist. Axes, and an artist for each label, take five times as long."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from gridwidgets.draw.layers import Discs, Labels, Layer, Lines, Polygons, Squares

SMALLEST_TEXT = 3
BASELINE = 0.36  # below the middle of a text, as a share of its size
LEFT_OF_POINT = {"left": 0, "center": 0.5, "right": 1}  # the share of a text's width


class LayersArtist(Artist):
    """The layers are in points, from the top left corner of a figure of this height."""

    def __init__(self, layers: Sequence[Layer], height: float) -> None:
        super().__init__()
        self._layers, self._height = layers, height

    def draw(self, renderer: Any) -> None:
        scale = renderer.points_to_pixels(1)
        to_page = Affine2D().translate(0, -self._height).scale(scale, -scale)
        for layer in self._layers:
            if isinstance(layer, Labels) and layer.size < SMALLEST_TEXT:
                continue
            stroked, colour = isinstance(layer, Lines), to_rgba(layer.colour, layer.alpha)
            pen = renderer.new_gc()
            pen.set_foreground(colour, isRGBA=True)
            pen.set_linewidth(layer.size if stroked else 0)
            pen.set_capstyle("round")
            pen.set_antialiased(not isinstance(layer, Squares))  # or seams show between them
            if isinstance(layer, Labels) and _needs_typesetting(layer, renderer):
                _typeset(layer, renderer, pen, to_page)
            else:
                renderer.draw_path(pen, _path(layer), to_page, None if stroked else colour)
            pen.restore()


def _needs_typesetting(labels: Labels, renderer: RendererBase) -> bool:
    """Text in a PDF stays text. In pixels, only scripts whose letters join or reorder need it."""
    kinds = set(map(unicodedata.bidirectional, "".join(labels.texts)))
    return not isinstance(renderer, RendererAgg) or bool(kinds & {"R", "AL", "NSM"})


def _typeset(
    labels: Labels, renderer: RendererBase, pen: GraphicsContextBase, to_page: Affine2D
) -> None:
    font = FontProperties(size=labels.size, weight="bold" if labels.bold else "normal")
    for (x, y), text in zip(labels.points, labels.texts, strict=True):
        if text:
            x, y = to_page.transform((x, y + BASELINE * labels.size))
            width = renderer.get_text_width_height_descent(text, font, False)[0]
            y = renderer.get_canvas_width_height()[1] - y if renderer.flipy() else y
            renderer.draw_text(pen, x - width * LEFT_OF_POINT[labels.align], y, text, font, 0)


def _path(layer: Layer) -> Path:
    points = np.array(layer.points, dtype=float)
    match layer:
        case Squares():
            square = layer.size * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
            return Path.make_compound_path_from_polys(points[:, None] + square)
        case Polygons():
            return Path.make_compound_path_from_polys(points.reshape(-1, layer.corners, 2))
        case Discs():
            return _stamped((Path.unit_circle(), layer.size / 2, point) for point in points)
        case Labels():
            return _stamped(_letters(layer))
    return Path(points, [Path.MOVETO, Path.LINETO] * (len(points) // 2))


def _stamped(stamps: Iterable[tuple[Path, float, Any]]) -> Path:
    """One path of many, each scaled and then moved."""
    points: list[Any] = [np.empty((0, 2))]
    codes: list[Any] = [np.empty(0, Path.code_type)]
    for path, scale, place in stamps:
        points.append(np.asarray(path.vertices) * scale + place)
        codes.append(path.codes)
    return Path(np.concatenate(points), np.concatenate(codes))


def _letters(labels: Labels) -> Iterable[tuple[Path, float, Any]]:
    for (x, y), text in zip(labels.points, labels.texts, strict=True):
        glyphs = [_glyph(letter, labels.bold) for letter in text]
        x -= labels.size * sum(width for _, width in glyphs) * LEFT_OF_POINT[labels.align]
        for outline, width in glyphs:
            yield outline, labels.size, (x, y + BASELINE * labels.size)
            x += labels.size * width


@lru_cache(maxsize=1024)
def _glyph(letter: str, bold: bool) -> tuple[Path, float]:
    """Its outline at size 1, with y downwards, and the distance to the next letter."""
    font = FontProperties(weight="bold" if bold else "normal", size=100)
    points, codes = text_to_path.get_text_path(font, letter, ismath=False)
    fenced, fence = (
        text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
        for text in (f"|{letter}|", "||")
    )
    outline = Path(np.reshape(points, (-1, 2)) * (0.01, -0.01), np.array(codes, Path.code_type))
    return outline, (fenced - fence) / 100

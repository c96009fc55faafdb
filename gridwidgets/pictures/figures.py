"""The renderer for saved pictures: a scene as a matplotlib figure."""

import io
import os
import warnings
from base64 import b64encode
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PatchCollection, PathCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Circle
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from PIL import Image

from gridwidgets.errors import InputError
from gridwidgets.grid.files import as_path, write_whole
from gridwidgets.pictures.palette import PAPER
from gridwidgets.pictures.scene import Discs, Labels, Layer, Lines, Polygons, Scene, Squares
from gridwidgets.words import shapes as words

MAX_PIXELS = 900
PIXELS_PER_INCH = 72  # so that a point is a pixel
SHARPNESS = 2


def figure_of(scene: Scene) -> Figure:
    unit = min(scene.unit, MAX_PIXELS / scene.width, 2 * MAX_PIXELS / scene.height)
    width, height = max(1, round(scene.width * unit)), max(1, round(scene.height * unit))
    figure = blank_figure(width, height)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    for order, layer in enumerate(scene.placed(unit, 0, 0)):
        _draw(axes, layer, {"alpha": layer.alpha, "zorder": order})
    return figure


def blank_figure(width: int, height: int) -> Figure:
    """Sized in pixels, and made without pyplot, which would keep it alive and show it twice."""
    inches = width / PIXELS_PER_INCH, height / PIXELS_PER_INCH
    return Figure(figsize=inches, dpi=PIXELS_PER_INCH * SHARPNESS, facecolor=PAPER)


def save(figure: Figure, path: str | os.PathLike[str]) -> None:
    path, file = as_path(path), io.BytesIO()
    if (kind := path.suffix.lower()[1:]) not in ("png", "svg", "pdf"):
        raise InputError(words.NOT_A_PICTURE.format(path=path))
    figure.savefig(file, format=kind)
    write_whole(path, file.getvalue())


def bundle(figure: Figure, description: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The figure as notebook output, the same bytes every time."""
    full, small = io.BytesIO(), io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a user's mark in another script
        figure.savefig(full, format="png", dpi=figure.dpi, pil_kwargs={"compress_level": 1})
    # Flat colours fit a palette, which makes saved notebooks a third of the size.
    image = Image.open(full).convert("RGB")
    image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(small, "png")
    data = {"image/png": b64encode(small.getvalue()).decode(), "text/plain": description}
    return data, {"image/png": {"width": image.width // SHARPNESS, "alt": description}}


def _draw(axes: Axes, layer: Layer, style: dict[str, Any]) -> None:
    points = np.array(layer.points, dtype=float)
    filled = {"facecolor": layer.colour, "linewidth": 0, **style}
    match layer:
        case Squares():
            square = layer.size * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
            outlines = list(points[:, None] + square)
            axes.add_collection(PolyCollection(outlines, antialiased=False, **filled))
        case Polygons():
            outlines = list(points.reshape(-1, layer.corners, 2))
            axes.add_collection(PolyCollection(outlines, **filled))
        case Discs():
            discs = [Circle(point, layer.size / 2) for point in layer.points]
            axes.add_collection(PatchCollection(discs, **filled))
        case Lines():
            strokes = list(points.reshape(-1, 2, 2))
            pen = {"color": layer.colour, "linewidth": layer.size, "capstyle": "round", **style}
            axes.add_collection(LineCollection(strokes, **pen))
        case Labels() if len(points) > 20 and layer.align == "center" and layer.size >= 3:
            # As outlines, which is many times quicker than laying out each text.
            glyphs = [_outline(text, layer.bold) for text in layer.texts]
            paths = [
                Path(np.asarray(glyph.vertices) * layer.size + point, glyph.codes)
                for glyph, point in zip(glyphs, points, strict=True)
            ]
            axes.add_collection(PathCollection(paths, **filled), autolim=False)
        case Labels() if layer.size >= 3:
            font = {"size": layer.size, "weight": "bold" if layer.bold else "normal", **style}
            for (x, y), text in zip(layer.points, layer.texts, strict=True):
                baseline = y + 0.36 * layer.size
                axes.text(
                    x, baseline, text, color=layer.colour, ha=layer.align, parse_math=False, **font
                )


@lru_cache(maxsize=512)
def _outline(text: str, bold: bool) -> Path:
    """At size 1, about its middle, with y downwards."""
    font = FontProperties(weight="bold" if bold else "normal", size=100)
    points, codes = text_to_path.get_text_path(font, text, ismath=False)
    width, _, _ = text_to_path.get_text_width_height_descent(text, font, ismath=False)
    return Path((np.reshape(points, (-1, 2)) - (width / 2, 36)) * (0.01, -0.01), codes or None)

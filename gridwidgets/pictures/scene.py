"""A picture as data. Points are (x, y) with y downwards, and a cell is one unit square."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from gridwidgets.pictures.palette import INK, PAPER

Point = tuple[float, float]


@dataclass(frozen=True)
class Layer:
    """Many things of one kind, colour and size."""

    points: tuple[Point, ...]
    colour: str = INK
    size: float = 1.0
    alpha: float = 1.0

    def moved(self, scale: float, dx: float, dy: float) -> Self:
        points = tuple([(x * scale + dx, y * scale + dy) for x, y in self.points])
        return replace(self, points=points, size=self.size * scale)


@dataclass(frozen=True)
class Squares(Layer):
    """Each point is a top left corner."""


@dataclass(frozen=True)
class Discs(Layer):
    """Each point is a centre, and `size` the diameter."""


@dataclass(frozen=True)
class Lines(Layer):
    """Each two points are the ends of a stroke, and `size` its width."""


@dataclass(frozen=True)
class Polygons(Layer):
    corners: int = 4


@dataclass(frozen=True)
class Labels(Layer):
    """Each point is level with the middle of its text, and `size` the font size."""

    texts: tuple[str, ...] = ()
    bold: bool = False
    align: Literal["left", "center", "right"] = "center"


@dataclass(frozen=True)
class Scene:
    """Layers, bottom first, inside a frame. It shows as a picture when it ends a cell."""

    layers: tuple[Layer, ...]
    width: float
    height: float
    left: float = 0.0
    top: float = 0.0
    unit: float = 36.0  # pixels to a unit, where there is room
    description: str = "A picture"

    def plus(self, layers: Iterable[Layer]) -> "Scene":
        return replace(self, layers=(*self.layers, *layers))

    def padded(self, margin: float) -> "Scene":
        return replace(
            self,
            left=self.left - margin,
            top=self.top - margin,
            width=self.width + 2 * margin,
            height=self.height + 2 * margin,
        )

    def placed(self, scale: float, x: float, y: float) -> list[Layer]:
        """The layers, scaled, with the frame's top left corner at (x, y)."""
        dx, dy = x - self.left * scale, y - self.top * scale
        return [layer.moved(scale, dx, dy) for layer in self.layers if layer.points]

    def colour_at(self, x: float, y: float) -> str:
        """The colour of the uppermost square at a point."""
        for layer in reversed(self.layers):
            if isinstance(layer, Squares) and any(
                0 <= x - left < layer.size and 0 <= y - top < layer.size
                for left, top in layer.points
            ):
                return layer.colour
        return PAPER

    @property
    def texts(self) -> list[str]:
        return [text for layer in self.layers if isinstance(layer, Labels) for text in layer.texts]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a PNG, SVG or PDF file, according to the name."""
        from gridwidgets.pictures.figures import figure_of, save

        save(figure_of(self), path)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from gridwidgets.pictures.figures import bundle, figure_of

        return bundle(figure_of(self), self.description)

    def __repr__(self) -> str:
        return f"<Scene: {self.description}>"

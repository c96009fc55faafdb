"""What a picture is made of. Points are (x, y) with y downwards, and a cell is one unit square."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from gridwidgets.draw.palette import INK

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

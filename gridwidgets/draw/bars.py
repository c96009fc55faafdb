"""Bars on a logarithmic scale, light enough to redraw in every frame."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gridwidgets.draw import palette
from gridwidgets.draw.layers import Labels, Layer, Lines, Polygons


class Bar(NamedTuple):
    value: float
    text: str
    colour: str
    solid: bool  # pale while the value is only a lower bound


def log_bars(
    title: str, bars: Sequence[Bar], ticks: Sequence[tuple[float, str]], x: float, width: float
) -> list[Layer]:
    """Bars 20 pixels apart from y = 24, between the first tick and the last."""
    low, high = math.log(ticks[0][0]), math.log(ticks[-1][0])
    bottom = 26 + 20 * len(bars)

    def at(value: float) -> float:
        return x + width * (math.log(max(value, ticks[0][0])) - low) / (high - low)

    layers: list[Layer] = [
        Labels(((x, 10),), size=12, texts=(title,), bold=True, align="left"),
        Lines(tuple((at(v), y) for v, _ in ticks for y in (22, bottom)), palette.RULING, 1),
        Labels(
            tuple((at(value), bottom + 9) for value, _ in ticks),
            palette.PENCIL,
            10,
            texts=tuple(text for _, text in ticks),
        ),
    ]
    for row, bar in enumerate(bars):
        top, end = 26 + 20 * row, at(bar.value)
        corners = (x, top), (end, top), (end, top + 15), (x, top + 15)
        layers.append(Polygons(corners, bar.colour, alpha=1 if bar.solid else 0.35))
        layers.append(Labels(((end + 4, top + 8),), size=11, texts=(bar.text,), align="left"))
    return layers

"""Layers for things on a grid: filled cells, outlines, labels, arrows."""

import math
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise

from gridwidgets.draw import palette
from gridwidgets.draw.layers import Discs, Labels, Layer, Lines, Point, Polygons, Squares

Square = tuple[int, int]  # a row and a column

THIN, THICK = 0.03, 0.1


def middle(cell: tuple[float, float]) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def fill(cells: Iterable[Square], colour: str, alpha: float = 1.0) -> Squares:
    return Squares(tuple([(c, r) for r, c in sorted(cells)]), colour, alpha=alpha)


def outline(cells: Collection[Square], colour: str = palette.INK, width: float = THICK) -> Lines:
    ends: list[Point] = []
    for r, c in sorted(cells):
        if (r - 1, c) not in cells:
            ends += (c, r), (c + 1, r)
        if (r + 1, c) not in cells:
            ends += (c, r + 1), (c + 1, r + 1)
        if (r, c - 1) not in cells:
            ends += (c, r), (c, r + 1)
        if (r, c + 1) not in cells:
            ends += (c + 1, r), (c + 1, r + 1)
    return Lines(tuple(ends), colour, width)


def seams(cells: Collection[Square]) -> Lines:
    """The lines between neighbouring cells."""
    ends: list[Point] = []
    for r, c in sorted(cells):
        if (r + 1, c) in cells:
            ends += (c, r + 1), (c + 1, r + 1)
        if (r, c + 1) in cells:
            ends += (c + 1, r), (c + 1, r + 1)
    return Lines(tuple(ends), palette.PAPER, THIN)


def ruling(rows: range, columns: range) -> Lines:
    """Squared paper."""
    ends: list[Point] = []
    for y in range(rows.start, rows.stop + 1):
        ends += (columns.start, y), (columns.stop, y)
    for x in range(columns.start, columns.stop + 1):
        ends += (x, rows.start), (x, rows.stop)
    return Lines(tuple(ends), palette.RULING, THIN)


def labels(
    texts: Mapping[Square, str],
    size: float = 0.5,
    colour: str = palette.INK,
    bold: bool = False,
    at: Point = (0.5, 0.5),
) -> Labels:
    points = tuple([(c + at[0], r + at[1]) for r, c in texts])
    return Labels(points, colour, size, texts=tuple(texts.values()), bold=bold)


def dots(
    cells: Iterable[Point], colour: str = palette.INK, size: float = 0.2, alpha: float = 1.0
) -> Discs:
    return Discs(tuple(map(middle, sorted(cells))), colour, size, alpha)


def marks(kinds: Mapping[Square, str]) -> list[Layer]:
    return [dots(kinds, palette.INK, 0.66), labels(kinds, 0.44, palette.PAPER, bold=True)]


def crosses(cells: Iterable[Square], colour: str = palette.PENCIL) -> Lines:
    arms = (0.3, 0.3), (0.7, 0.7), (0.7, 0.3), (0.3, 0.7)
    return Lines(tuple([(c + x, r + y) for r, c in sorted(cells) for x, y in arms]), colour, 0.07)


def hatching(cells: Iterable[Square]) -> Lines:
    """Marks what is at fault, in a way that survives grey-scale."""
    ends = (0, 1), (1, 0), (0.5, 1), (1, 0.5), (0, 0.5), (0.5, 0)
    points = tuple([(c + x, r + y) for r, c in sorted(cells) for x, y in ends])
    return Lines(points, palette.INK, 0.035, alpha=0.35)


def ring(cell: Square, colour: str = palette.INK) -> Lines:
    return path(arc(middle(cell), 0.38, 0, 360), colour, 0.07)


def arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    """Points along a circle. Angles are in degrees, clockwise from the right."""
    angles = [math.radians(start + sweep * share / 24) for share in range(25)]
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def path(points: Iterable[Point], colour: str = palette.INK, width: float = THICK) -> Lines:
    return Lines(tuple(end for stroke in pairwise(points) for end in stroke), colour, width)


def dashes(start: Point, end: Point, colour: str = palette.INK, width: float = 0.07) -> Lines:
    last = 2 * round(math.dist(start, end) / 0.45) + 1
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    ends = tuple((x + dx * n / last, y + dy * n / last) for n in range(last + 1))
    return Lines(ends, colour, width)


def arrow(points: list[Point], colour: str = palette.INK, width: float = 0.08) -> list[Layer]:
    """A path with a head, on a pale halo so that it shows over borders."""
    (x0, y0), (x, y) = points[-2:]
    angle = math.atan2(y - y0, x - x0)
    head = tuple(
        (x + reach * math.cos(angle + turn), y + reach * math.sin(angle + turn))
        for reach, turn in [(1.8 * width, 0), (2.9 * width, 2.3), (2.9 * width, -2.3)]
    )
    return [
        path(points, palette.PAPER, 2 * width),
        path(points, colour, width),
        Polygons(head, colour, corners=3),
    ]

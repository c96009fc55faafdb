"""Scenes of boards, and of tiles on the move."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Protocol

from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layers import Labels, Layer, Point, Polygons
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell
from gridwidgets.sliding.frame import BLANK, Frame, Position

HOME, AWAY, LIT = palette.SKY, palette.FADED, palette.ORANGE
ROUNDED = 16  # corners of the polygon that stands for a rounded square


class Tray(Protocol):
    """What is drawn of a Board."""

    position: Position
    frame: Frame

    def cell_of(self, tile: int) -> Cell: ...


def board_scene(
    board: Tray,
    goal: Tray | None = None,
    *,
    lit: Collection[int] = (),
    colours: Mapping[int, str] | None = None,
    nameless: Collection[int] = (),
    sliding: tuple[int, float] | None = None,
) -> Scene:
    """A board whose tiles are blue where they are at home.

    Args:
        board: A Board.
        goal: It says where home is; by default the usual one.
        lit: Tiles to paint orange.
        colours: A colour for some tiles. The rest are then grey.
        nameless: Tiles whose numbers are left off.
        sliding: A tile, and the share of its way into the blank that it has gone.
    """
    rows, columns = board.frame.rows, board.frame.columns
    homes = goal.position if goal else [*range(1, board.frame.size), BLANK]
    centres = {tile: strokes.middle(board.cell_of(tile)) for tile in board.position}
    if sliding:
        tile, share = sliding
        (x, y), (to_x, to_y) = centres[tile], centres[BLANK]
        centres[tile] = x + (to_x - x) * share, y + (to_y - y) * share
    by_colour = defaultdict(list)
    for tile, wanted in zip(board.position, homes, strict=True):
        plain = HOME if tile == wanted and colours is None else AWAY
        if tile != BLANK or tile in lit:
            by_colour[LIT if tile in lit else (colours or {}).get(tile, plain)].append(tile)
    tray = _rounded((columns / 2, rows / 2), columns + 0.14, rows + 0.14)
    layers: list[Layer] = [Polygons(tuple(tray), palette.PENCIL, corners=ROUNDED)]
    for colour, tiles in by_colour.items():
        outlines = tuple(p for tile in tiles for p in _rounded(centres[tile], 0.92, 0.92))
        named = [tile for tile in tiles if tile != BLANK and tile not in nameless]
        points, texts = tuple(centres[tile] for tile in named), tuple(map(str, named))
        layers.append(Polygons(outlines, colour, corners=ROUNDED))
        layers.append(Labels(points, palette.ink_on(colour), 0.48, texts=texts, bold=True))
    scene = Scene(tuple(layers), columns, rows, description=repr(board))
    return replace(scene, unit=min(40, 180 / columns)).padded(0.12)


def arrow_to(board: Tray, tile: int, place: int) -> list[Layer]:
    """From a tile's edge to the middle of a place."""
    (x, y), end = strokes.middle(board.cell_of(tile)), strokes.middle(board.frame.cells[place])
    if (x, y) == end:
        return []
    share = 0.36 / math.dist((x, y), end)
    dx, dy = (end[0] - x) * share, (end[1] - y) * share
    return strokes.arrow([(x + dx, y + dy), (end[0] - dx * 0.7, end[1] - dy * 0.7)], width=0.055)


def _rounded(centre: Point, width: float, height: float, radius: float = 0.12) -> list[Point]:
    points = []
    for quarter, (right, down) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        x, y = centre[0] + right * (width / 2 - radius), centre[1] + down * (height / 2 - radius)
        for angle in (math.radians(90 * quarter + 30 * n) for n in range(4)):
            points.append((x + radius * math.cos(angle), y + radius * math.sin(angle)))
    return points

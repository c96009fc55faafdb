"""Scenes of boards, and of tiles on the move."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace

from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.layout import panels, titled
from gridwidgets.pictures.scene import Labels, Layer, Point, Polygons, Scene
from gridwidgets.sliding import Board, Solution
from gridwidgets.sliding.frame import BLANK
from gridwidgets.words import sliding as words

HOME, AWAY, LIT = palette.SKY, palette.FADED, palette.ORANGE
MOST_MOVES_SHOWN = 35
ROUNDED = 16  # corners of the polygon that stands for a rounded square


def board_scene(
    board: Board,
    goal: Board | None = None,
    *,
    lit: Collection[int] = (),
    colours: Mapping[int, str] | None = None,
    nameless: Collection[int] = (),
    sliding: tuple[int, float] | None = None,
) -> Scene:
    """Tiles at home are blue, and the `lit` ones orange.

    `sliding` is a tile, and the share of its way into the blank that it has gone.
    """
    goal = goal or Board.ordered(board.rows, board.columns)
    centres = {tile: strokes.middle(board.cell_of(tile)) for tile in board}
    if sliding:
        tile, share = sliding
        (x, y), (to_x, to_y) = centres[tile], centres[BLANK]
        centres[tile] = x + (to_x - x) * share, y + (to_y - y) * share
    by_colour = defaultdict(list)
    for tile, wanted in zip(board, goal, strict=True):
        plain = HOME if tile == wanted and colours is None else AWAY
        if tile != BLANK or tile in lit:
            by_colour[LIT if tile in lit else (colours or {}).get(tile, plain)].append(tile)
    tray = _rounded((board.columns / 2, board.rows / 2), board.columns + 0.14, board.rows + 0.14)
    layers: list[Layer] = [Polygons(tuple(tray), palette.PENCIL, corners=ROUNDED)]
    for colour, tiles in by_colour.items():
        outlines = tuple(p for tile in tiles for p in _rounded(centres[tile], 0.92, 0.92))
        named = [tile for tile in tiles if tile != BLANK and tile not in nameless]
        points, texts = tuple(centres[tile] for tile in named), tuple(map(str, named))
        layers.append(Polygons(outlines, colour, corners=ROUNDED))
        layers.append(Labels(points, palette.ink_on(colour), 0.48, texts=texts, bold=True))
    scene = Scene(tuple(layers), board.columns, board.rows, description=repr(board))
    return replace(scene, unit=min(40, 180 / board.columns)).padded(0.12)


def solution_scene(solution: Solution) -> Scene:
    boards, moves = solution.boards, solution.moves[:MOST_MOVES_SHOWN]
    scenes = [board_scene(solution.board, boards[-1])]
    scenes += [board_scene(boards[n], boards[-1], lit=[tile]) for n, tile in enumerate(moves, 1)]
    captions = [words.START, *(words.MOVE.format(number=n) for n in range(1, len(scenes)))]
    note = words.FIRST_MOVES.format(shown=len(moves)) if moves != solution.moves else ""
    unit = 30 if len(scenes) <= 6 else 21
    return titled(panels(scenes, captions, unit=unit), solution.summary, note)


def arrow_to(board: Board, tile: int, place: int) -> list[Layer]:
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

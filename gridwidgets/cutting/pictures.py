"""A cut, with part A on its way to another part."""

import math
from collections.abc import Collection
from dataclasses import replace

from gridwidgets.cutting.cuts import Cut
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layers import Layer, Point, Polygons
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell, Motion, motions_between
from gridwidgets.grid.letters import letter
from gridwidgets.grid.motion_pictures import motion_signs
from gridwidgets.grid.pictures import coloured, part_letters
from gridwidgets.language import _

_PLAINEST_FIRST = ("slide", "turn", "mirror", "glide")


def plainest_motion(one: Collection[Cell], other: Collection[Cell]) -> Motion:
    return min(motions_between(one, other), key=lambda motion: _PLAINEST_FIRST.index(motion.kind))


def motion_caption(cut: Cut, target: int) -> str:
    motion = plainest_motion(cut[0], cut[target])
    match motion.kind, motion.angle:
        case "slide", _:
            text = _("A slide along the arrow lays A on {part}.")
        case "turn", 90:
            text = _("A quarter turn clockwise about the dot lays A on {part}.")
        case "turn", 180:
            text = _("A half turn about the dot lays A on {part}.")
        case "turn", _:
            text = _("A quarter turn anticlockwise about the dot lays A on {part}.")
        case "mirror", _:
            text = _("A flip over the dashed line lays A on {part}.")
        case _:
            text = _("A flip over the dashed line with a slide along it lays A on {part}.")
    return text.format(part=letter(target))


def motion_scene(cut: Cut, target: int = 1, share: float = 0.0) -> Scene:
    """A cut, with the motion that lays part A on another part.

    Args:
        cut: One with two or more parts.
        target: The index of the other part, where B is 1.
        share: How much of the motion is carried out, from 0 to 1.
    """
    motion = plainest_motion(cut[0], cut[target])
    busy: set[Cell] = set()
    if motion.kind == "turn":  # its arrow runs over the cells around the centre
        busy = {cell for cell in cut.shape if math.dist(cell, motion.centre) < 1.05}
    scene = coloured(cut.shape, cut, letters=False)
    scene = scene.plus(part_letters(cut.shape, dict(enumerate(cut)), busy))
    others = cut.shape.cells - cut[0] - cut[target]
    scene = scene.plus([strokes.fill(others, palette.PAPER, alpha=0.65)]).padded(0.5)
    if share:
        scene = scene.plus(_moving_part(cut[0], motion, share))
    scene = scene.plus(motion_signs(motion, max(cut[0]), scene))
    if not share:  # a mirror line must not strike the two letters out
        scene = scene.plus(part_letters(cut.shape, {0: cut[0], target: cut[target]}, busy))
    return replace(scene, description=motion_caption(cut, target))


def _moving_part(part: Collection[Cell], motion: Motion, share: float) -> list[Layer]:
    def carried(point: Point) -> Point:
        return strokes.middle(motion.partway((point[1] - 0.5, point[0] - 0.5), share))

    square = (0, 0), (1, 0), (1, 1), (0, 1)
    corners = tuple(carried((c + x, r + y)) for r, c in sorted(part) for x, y in square)
    edge = strokes.outline(part)
    return [
        strokes.fill(part, palette.PAPER, alpha=0.7),
        Polygons(corners, palette.part_colour(0), alpha=0.85),
        replace(edge, points=tuple(map(carried, edge.points))),
    ]

"""Scenes of a motion: its centre, mirror line or arrow, and a part on its way."""

import math
from collections.abc import Collection
from dataclasses import replace

from gridwidgets.cutting import Cut
from gridwidgets.cutting.cuts import letter
from gridwidgets.grid import Cell, Motion, Shape, motions_between
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.scene import Discs, Layer, Point, Polygons, Scene
from gridwidgets.pictures.shapes import coloured, part_letters
from gridwidgets.words import pictures as words

_PLAINEST_FIRST = ("slide", "turn", "mirror", "glide")


def plainest_motion(one: Collection[Cell], other: Collection[Cell]) -> Motion:
    return min(motions_between(one, other), key=lambda motion: _PLAINEST_FIRST.index(motion.kind))


def motion_caption(cut: Cut, target: int) -> str:
    motion = plainest_motion(cut[0], cut[target])
    return words.LAYS_ON.format(motion=words.motion_name(motion), part=letter(target))


def motion_scene(cut: Cut, target: int = 1, share: float = 0.0) -> Scene:
    """A cut, with the motion that lays part A on another part carried out this far."""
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


def motion_signs(motion: Motion, start: Cell, frame: Scene, arrows: bool = True) -> list[Layer]:
    """An arrow from `start` to its image, with the centre or the mirror line."""
    tail, tip = strokes.middle(start), strokes.middle(motion(start))
    if motion.kind == "turn":
        centre = strokes.middle(motion.centre)
        angle = math.degrees(math.atan2(tail[1] - centre[1], tail[0] - centre[0]))
        sweep = strokes.arrow(strokes.arc(centre, 0.62, angle, motion.angle), palette.BLUE)
        dot = [Discs((centre,), palette.PAPER, 0.4), Discs((centre,), palette.BLUE, 0.28)]
        return [*sweep * arrows, *dot] if _inside(centre, frame) else _hop(tail, tip) * arrows
    layers: list[Layer] = []
    if motion.flips and (ends := _across(strokes.middle(motion.centre), motion.axis, frame)):
        layers += strokes.dashes(*ends, palette.PAPER, 0.12), strokes.dashes(*ends, palette.BLUE)
    if motion.kind == "glide":
        (down, right), x, y = motion.slide, (tail[0] + tip[0]) / 2, (tail[1] + tip[1]) / 2
        tail, tip = (x - right / 2, y - down / 2), (x + right / 2, y + down / 2)
    if arrows and motion.kind != "mirror":
        layers += _hop(tail, tip)
    return layers


def overlap_scene(shape: Shape, motion: Motion) -> Scene:
    """A shape under its own image. The frame is the same for every motion."""
    margin, start = min(3, max(shape.height, shape.width) // 2), min(shape.cells)
    rows, columns = range(-margin, shape.height + margin), range(-margin, shape.width + margin)
    image = {motion(cell) for cell in shape}
    seen = {(r, c) for r, c in image if r in rows and c in columns}
    edge = strokes.outline(image, palette.BLUE, 0.07)
    ends = zip(edge.points[::2], edge.points[1::2], strict=True)
    frame = Scene((), len(columns), len(rows), -margin, -margin, 30).padded(0.1)
    visible = [pair for pair in ends if all(_inside(end, frame) for end in pair)]
    layers = (
        strokes.fill(seen, palette.SKY, alpha=0.18),
        strokes.fill(shape.cells, palette.CELL),
        strokes.fill(image & shape.cells, palette.SKY),
        strokes.fill([start], palette.ORANGE),
        strokes.seams(shape.cells),
        strokes.outline(shape.cells, width=0.07),
        replace(edge, points=tuple(end for pair in visible for end in pair)),
        *motion_signs(motion, start, frame),
        strokes.labels({cell: str(n) for n, cell in enumerate(shape, 1)}, 0.36),
        strokes.ring(motion(start)),
    )
    description = words.OVERLAP.format(motion=words.short_motion_name(motion))
    return replace(frame, layers=layers, description=description)


def _hop(tail: Point, tip: Point) -> list[Layer]:
    """An arrow that stops short at both ends, to leave the cells' labels clear."""
    if not (length := math.dist(tail, tip)):
        return []
    dx, dy = ((b - a) * min(0.3, length / 5) / length for a, b in zip(tail, tip, strict=True))
    return strokes.arrow([(tail[0] + dx, tail[1] + dy), (tip[0] - dx, tip[1] - dy)], palette.BLUE)


def _inside(point: Point, frame: Scene) -> bool:
    return 0 <= point[0] - frame.left <= frame.width and 0 <= point[1] - frame.top <= frame.height


def _across(point: Point, direction: Cell, frame: Scene) -> tuple[Point, Point] | None:
    """The ends of a line where it leaves the frame."""
    (x, y), (dy, dx) = point, direction
    spans = [
        sorted([(low + 0.1 - at) / step, (low + length - 0.1 - at) / step])
        for at, step, low, length in [
            (x, dx, frame.left, frame.width),
            (y, dy, frame.top, frame.height),
        ]
        if step
    ]
    near, far = max(span[0] for span in spans), min(span[1] for span in spans)
    return ((x + dx * near, y + dy * near), (x + dx * far, y + dy * far)) if near < far else None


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

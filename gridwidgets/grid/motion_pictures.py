"""Scenes of a motion: its centre, mirror line or arrow, and the overlap that it leaves."""

import math
from dataclasses import replace

from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layers import Discs, Layer, Point
from gridwidgets.draw.scene import Scene
from gridwidgets.grid.cells import Cell
from gridwidgets.grid.motions import Motion
from gridwidgets.grid.shape import Shape
from gridwidgets.language import N_, Form, _

POSITIONS = (
    N_("As it is"),
    N_("Turned 90°"),
    N_("Turned 180°"),
    N_("Turned 270°"),
    N_("Flipped"),
    N_("Flipped, turned 90°"),
    N_("Flipped, turned 180°"),
    N_("Flipped, turned 270°"),
)


def motion_form(motion: Motion) -> Form:
    """For a sentence that spells out {motion:slide|half turn|quarter turn|flip|glide}."""
    if motion.kind == "turn":
        return Form(1 if motion.angle == 180 else 2)
    return Form({"slide": 0, "mirror": 3, "glide": 4}[motion.kind])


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
    text = _("A shape and its image under a {motion:slide|half turn|quarter turn|flip|glide}")
    description = text.format(motion=motion_form(motion))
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

"""Scenes side by side, with words under them. These scenes are measured in pixels."""

import math
import textwrap
from collections.abc import Sequence
from typing import Literal

from gridwidgets.draw import palette
from gridwidgets.draw.layers import Labels, Layer
from gridwidgets.draw.scene import NO_DESCRIPTION, Scene
from gridwidgets.language import ngettext

PAGE = 860
GAP = 16
TEXT = 13.0
LEADING = 1.35
LETTER_WIDTH = 0.57  # of the font size, on average


def fit(
    scene: Scene, x: float, y: float, width: float, height: float, most: float = math.inf
) -> tuple[float, float, float]:
    """The scale and corner, for `Scene.placed`, that centre a scene in a box."""
    scale = min(width / scene.width, height / scene.height, most)
    return scale, x + (width - scene.width * scale) / 2, y + (height - scene.height * scale) / 2


def paragraph(
    text: str,
    x: float,
    y: float,
    width: float,
    size: float = TEXT,
    colour: str = palette.INK,
    bold: bool = False,
    align: Literal["left", "center"] = "center",
) -> Labels:
    """Text wrapped to fit a box whose top left corner is (x, y)."""
    letters = max(4, int(width / (size * LETTER_WIDTH * (1.12 if bold else 1))))
    lines = [line for given in str(text).splitlines() for line in textwrap.wrap(given, letters)]
    x += width / 2 if align == "center" else 0
    points = tuple((x, y + (n + 0.5) * size * LEADING) for n in range(len(lines)))
    return Labels(points, colour, size, texts=tuple(lines), bold=bold, align=align)


def depth(text: Labels) -> float:
    return len(text.texts) * text.size * LEADING


def panels(
    scenes: Sequence[Scene],
    captions: Sequence[str] = (),
    per_row: int | None = None,
    unit: float | None = None,
) -> Scene:
    """The scenes in rows, all at one scale."""
    captions = list(map(str, captions))
    if any(scene.unit == 1 for scene in scenes):
        scenes = [_in_pixels(scene) for scene in scenes]
    wide, high = max(s.width for s in scenes), max(s.height for s in scenes)
    unit = unit or min(scene.unit for scene in scenes)
    longest = max((len(line) for text in captions for line in text.splitlines()), default=0)
    natural = max(wide * unit, min(longest * TEXT * LETTER_WIDTH + 4, 200))
    per_row = min(len(scenes), per_row or max(1, int(PAGE / (natural + GAP) + 0.6)))
    width = min(natural, (PAGE - GAP) / per_row - GAP)
    unit = min(unit, width / wide, 480 / high)
    layers: list[Layer] = []
    y = GAP / 2
    for start in range(0, len(scenes), per_row):
        row = scenes[start : start + per_row]
        height = max(scene.height for scene in row) * unit
        below = 0.0
        for column, scene in enumerate(row):
            x = GAP + column * (width + GAP)
            layers += scene.placed(*fit(scene, x, y, width, height, unit))
            if captions:
                layers.append(text := paragraph(captions[start + column], x, y + height + 4, width))
                below = max(below, depth(text) + 4)
        y += height + below + GAP
    description = " | ".join(" ".join(text.split()) for text in captions)
    return Scene(
        tuple(layers),
        GAP + per_row * (width + GAP),
        y - GAP / 2,
        unit=1,
        description=description or _summary(scenes),
    )


def _summary(scenes: Sequence[Scene]) -> str:
    """For pictures that have no captions."""
    count = ngettext("{count} picture", "{count} pictures", len(scenes)).format(count=len(scenes))
    texts = dict.fromkeys(str(s.description) for s in scenes if s.description != NO_DESCRIPTION)
    shown = [*list(texts)[:3], *["…"] * (len(texts) > 3)]
    return f"{count}: {' | '.join(shown)}" if shown else count


def _in_pixels(scene: Scene) -> Scene:
    if (unit := scene.unit) == 1:
        return scene
    layers = tuple(scene.placed(unit, 0, 0))
    return Scene(layers, scene.width * unit, scene.height * unit, 0, 0, 1, scene.description)


def titled(scene: Scene | None, title: str = "", note: str = "") -> Scene:
    """A scene with a heading above it and a note below."""
    title, note = str(title), str(note)
    scale = min(scene.unit, PAGE / scene.width, PAGE / scene.height) if scene else 0
    wanted = max(len(title) * 14 * 1.12, len(note) * 12) * LETTER_WIDTH + 2 * GAP + 8
    width = max(scene.width * scale if scene else 0, min(wanted, 720))
    heading = paragraph(title, GAP, 6, width - 2 * GAP, 14, bold=True, align="left")
    layers: list[Layer] = [heading]
    y = depth(heading) + 8
    if scene:
        layers += scene.placed(scale, 0 if scene.unit == 1 else GAP / 2, y)
        y += scene.height * scale
    footer = paragraph(note, GAP, y, width - 2 * GAP, 12, palette.PENCIL, align="left")
    description = title or (scene.description if scene else note)
    height = y + depth(footer) + 8
    return Scene((*layers, footer), width + GAP / 2, height, unit=1, description=description)

"""Pictures of a sweep's line and of the states in its table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from typing import Any

from gridwidgets.grid import Cell, Cells
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.layout import fit, paragraph
from gridwidgets.pictures.scene import Layer, Lines, Scene
from gridwidgets.words import later_programs as words

SLOTS = 6  # for states
SLOT, TOP = 64, 150  # pixels


def passed_scene(scene: Scene, cells: Cells, behind: Iterable[Cell]) -> Scene:
    """Fades the cells behind the line, and draws the line."""
    behind = frozenset(behind)
    edge = set(_strokes(strokes.outline(behind))) & set(_strokes(strokes.outline(cells - behind)))
    line = Lines(tuple(end for stroke in sorted(edge) for end in stroke), palette.VERMILION, 0.16)
    return scene.plus([strokes.fill(behind, palette.INK, alpha=0.45), line])


def _strokes(lines: Lines) -> Iterator[tuple[Any, Any]]:
    return zip(lines.points[::2], lines.points[1::2], strict=True)


def over_table(main: Scene, states: Sequence[tuple[Scene, int]], size: int) -> Scene:
    """A picture above a few states, each with its count."""
    width = SLOTS * SLOT
    layers: list[Layer] = main.placed(*fit(main, 0, 0, width, TOP, 36))
    texts = [f"×{ways:,}" if ways < 10**6 else f"×{ways:.0e}" for _, ways in states]
    left = (width - SLOT * (len(states) + (size > len(states)))) / 2
    for number, (scene, _) in enumerate(states):
        layers += scene.placed(*fit(scene, left + number * SLOT + 4, TOP + 8, SLOT - 8, SLOT, 20))
        layers.append(
            paragraph(texts[number], left + number * SLOT - 8, TOP + SLOT + 10, SLOT + 16)
        )
    if size > len(states):
        more = words.MORE_STATES.format(number=size - len(states))
        layers.append(paragraph(more, width - SLOT, TOP + 24, SLOT, 11, palette.PENCIL))
    return Scene(tuple(layers), width, TOP + SLOT + 32, unit=1, description=main.description)


def commonest(table: Mapping[Any, int]) -> list[tuple[Any, int]]:
    shown = SLOTS if len(table) <= SLOTS else SLOTS - 1
    return nlargest(shown, table.items(), key=lambda entry: entry[1])


def close_up(cells: Cells, layers: Iterable[Layer] = ()) -> Scene:
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    ground = strokes.fill(cells, palette.CELL), strokes.seams(cells)
    size = max(columns) - left + 1, max(rows) - top + 1
    return Scene((*ground, *layers), *size, left, top).padded(0.15)

"""The picture of a bare sudoku, on which every other is built."""

from collections.abc import Iterable, Sequence

from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layers import Labels, Layer, Lines
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell
from gridwidgets.language import ngettext
from gridwidgets.sudoku.geometry import CELLS, LETTERS

BIG = 0.62  # the size of a placed digit

RULING = strokes.ruling(range(9), range(9))


def givens_scene(digits: Sequence[int]) -> Scene:
    return grid_scene(
        [RULING, *frame(), strokes.labels(written(digits, CELLS), BIG, bold=True)], digits
    )


def grid_scene(layers: Iterable[Layer], digits: Sequence[int], table: bool = False) -> Scene:
    filled = sum(map(bool, digits))
    description = ngettext(
        "A sudoku with {cells:,} cell filled", "A sudoku with {cells:,} cells filled", filled
    ).format(cells=filled)
    return Scene(tuple(layers), 9.7, 9.7, -0.6, -0.6, 42 if table else 32, description)


def written(digits: Sequence[int], cells: Iterable[int]) -> dict[Cell, str]:
    return {divmod(cell, 9): str(digits[cell]) for cell in cells if digits[cell]}


def frame() -> list[Layer]:
    ends = [p for n in (0, 3, 6, 9) for p in [(n, 0), (n, 9), (0, n), (9, n)]]
    points = [(n + 0.5, -0.3) for n in range(9)] + [(-0.3, n + 0.5) for n in range(9)]
    names = Labels(tuple(points), palette.PENCIL, 0.38, texts=(*LETTERS, *"123456789"))
    return [Lines(tuple(ends), palette.INK, 0.06), names]

"""Small pictures in a grid, from which one can be picked."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layers import Layer, Squares
from gridwidgets.draw.layout import fit, paragraph
from gridwidgets.draw.scene import Scene
from gridwidgets.language import _


@dataclass(frozen=True)
class ContactSheet:
    """Each slot is one unit square, so a slot is found as a cell is."""

    rows: int
    columns: int

    def __len__(self) -> int:
        return self.rows * self.columns

    def scene(
        self, scenes: Sequence[Scene], names: Sequence[str], chosen: int | None = None
    ) -> Scene:
        layers: list[Layer] = []
        for slot, (scene, name) in enumerate(zip(scenes, names, strict=True)):
            y, x = divmod(slot, self.columns)
            if slot == chosen:
                layers.append(Squares(((x, y),), palette.FADED))
                layers.append(strokes.outline([(y, x)], palette.BLUE, 0.025))
            layers += scene.placed(*fit(scene, x + 0.07, y + 0.06, 0.86, 0.72, most=0.22))
            layers.append(paragraph(name, x - 0.2, y + 0.79, 1.4, 0.13, palette.PENCIL))
        description = _("Small pictures to choose from: {names}").format(names=", ".join(names))
        return Scene(tuple(layers), self.columns, self.rows, 0, 0, 110, description).padded(0.02)

    def slot_at(self, cell: tuple[int, int]) -> int | None:
        row, column = cell
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return row * self.columns + column if inside else None

"""The view that every cutting program has without asking."""

from collections.abc import Hashable, Sequence, Set
from typing import Any, ClassVar

from gridwidgets.cutting import Puzzle
from gridwidgets.cutting.checker import read_parts
from gridwidgets.errors import InputError
from gridwidgets.grid import Cells
from gridwidgets.pictures.layout import panels
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.pictures.view import View
from gridwidgets.search import FOUND, Step
from gridwidgets.words import captions as words
from gridwidgets.words import listed, many


class CuttingView(View):
    """Draws a state that is one part or several, as cells or as bit masks."""

    noun: ClassVar[str] = "cut"
    puzzle: Puzzle

    def can_happen(self, kind: str) -> bool:
        if kind not in self.counters:
            return True
        if kind in ("unfair", "uneven"):
            return bool(self.puzzle.shape.marks)
        return self.puzzle.connected or kind not in ("scattered", "island")

    def opening(self) -> Scene:
        return coloured(self.puzzle.shape)

    def scene(self, step: Step) -> Scene:
        return coloured(self.puzzle.shape, self.parts(step.state))

    def closing(self, results: Sequence[Any]) -> Scene:
        if len(results) < 2:
            return coloured(self.puzzle.shape, *results)
        scenes = [coloured(cut.shape, cut) for cut in results[:6]]
        return panels(scenes, per_row=2 if len(scenes) <= 4 else 3)

    def caption(self, step: Step, number: int) -> str:
        if step.kind == FOUND:
            return words.A_CUT
        sizes = [len(part) for part in self.parts(step.state)]
        if not 0 < len(sizes) <= 6:
            return super().caption(step, number)
        cells = listed([*map(str, sizes[:-1]), many(sizes[-1], "cell")])
        return words.PARTS_STEP.format(kind=step.kind, parts=many(len(sizes), "part"), cells=cells)

    def choices(self, state: Any) -> Set[Hashable]:
        placed = {(index, cell) for index, part in enumerate(self.parts(state)) for cell in part}
        return placed or super().choices(state)

    def parts(self, state: Any) -> list[Cells]:
        for reading in (state, [state]):
            try:
                parts = read_parts(self.puzzle, reading)
            except InputError:
                continue
            return [part & self.puzzle.shape.cells for part in parts]
        return []

"""Program 2 in the player."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.cuts import letter
from gridwidgets.grid.bits import Mask, count
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Step
from gridwidgets.words import captions as words
from gridwidgets.words import many


class GrowthView(CuttingView):
    counters = words.GROWTH_COUNTERS
    pruning = frozenset(["pocket", "walled"])

    def scene(self, step: Step) -> Scene:
        shape, cells = self.puzzle.shape, self.puzzle.grid.cells
        match step:
            case "take" | "refuse", (part, free, cell):
                return self._growing(part, free).plus([strokes.ring(self.puzzle.grid.cell(cell))])
            case "stuck", (part, free, _):
                return self._growing(part, free)
            case "pocket", (part, free, region):
                return self._growing(part, free, region)
            case "unfair", part:
                return coloured(shape, [cells(part)], faulty=cells(part))
            case "gap" | "walled", (laid, region):
                return coloured(shape, map(cells, laid), faulty=cells(region))
        return super().scene(step)

    def caption(self, step: Step, number: int) -> str:
        text, size = words.GROWTH[step.kind], self.puzzle.size
        match step:
            case "take" | "refuse" | "stuck", (part, _, _):
                text = words.FIRST_CELL if number == 1 else text
                return text.format(has=count(part), size=size)
            case "pocket" | "walled", (*_, region):
                return text.format(cells=many(count(region), "cell"), size=size)
            case "lay", laid:
                return text.format(part=letter(len(laid) - 1))
        return text

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        decided = 0
        for kind, state in steps:
            if kind in ("take", "refuse"):
                decided = count(self.puzzle.grid.whole - state[1]) - 1
                yield [decided] * bool(decided)
            else:
                yield [decided + len(state) - 1] if kind == "lay" else []

    def _growing(self, part: Mask, free: Mask, region: Mask = 0) -> Scene:
        grid = self.puzzle.grid
        border = grid.around(part) & free if count(part) < self.puzzle.size else 0
        scene = coloured(self.puzzle.shape, [grid.cells(part)], faulty=grid.cells(region))
        return scene.plus(
            [
                strokes.dots(grid.cells(border), palette.BLUE, 0.24),
                strokes.crosses(grid.cells(grid.whole - part - free)),
            ]
        )


VIEW = GrowthView

"""Program 2 in the player."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.programs.view import CuttingView
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.scene import Scene
from gridwidgets.grid.bits import Mask, count
from gridwidgets.grid.letters import letter
from gridwidgets.grid.pictures import coloured
from gridwidgets.language import N_, _, ngettext
from gridwidgets.search import Step


class GrowthView(CuttingView):
    counters = {
        "take": N_("cells taken"),
        "refuse": N_("cells refused"),
        "stuck": N_("stuck"),
        "pocket": N_("parts pruned"),
        "candidate": N_("candidates"),
        "unfair": N_("unfair marks"),
        "lay": N_("copies laid"),
        "gap": N_("no copy fits"),
        "walled": N_("packings pruned"),
    }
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
        size = self.puzzle.size
        match step:
            case "take", _ if number == 1:
                return _("Part A starts as the first cell. Dots show where it can grow.")
            case "take", (part, _, _):
                return _("Take the ringed cell. The part has {has} of {size}.").format(
                    has=count(part), size=size
                )
            case "refuse", (part, _, _):
                return _(
                    "Back up, and this time refuse the ringed cell. The part has {has} of {size}."
                ).format(has=count(part), size=size)
            case "stuck", (part, _, _):
                return _(
                    "No border cell is left to take, with only {has} of {size}: a dead end."
                ).format(has=count(part), size=size)
            case "pocket", (_, _, region):
                return ngettext(
                    "The part walls off {cells:,} cell, which parts of {size} cannot fill: pruned.",
                    "The part walls off {cells:,} cells, which parts of {size} cannot fill: "
                    "pruned.",
                    count(region),
                ).format(cells=count(region), size=size)
            case "candidate", _:
                return _("The part is full size. Can its copies fill the rest?")
            case "unfair", _:
                return _("The part does not hold its share of the marks: rejected.")
            case "lay", laid:
                return _("Lay copy {part} so that it covers the first empty cell.").format(
                    part=letter(len(laid) - 1)
                )
            case "gap", _:
                return _("No copy fits over the hatched cell: a dead end.")
            case "walled", (_, region):
                return ngettext(
                    "The copies wall off {cells:,} cell, which parts of {size} cannot fill: "
                    "pruned.",
                    "The copies wall off {cells:,} cells, which parts of {size} cannot fill: "
                    "pruned.",
                    count(region),
                ).format(cells=count(region), size=size)
        return super().caption(step, number)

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

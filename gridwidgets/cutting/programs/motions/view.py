"""Program 3 in the player: the motions, the packets and the cover."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.programs.packets import Cover, Moves, Packets
from gridwidgets.cutting.programs.view import CuttingView
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layers import Layer
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell
from gridwidgets.grid.bits import Mask, count, each
from gridwidgets.grid.letters import letter
from gridwidgets.grid.motion_pictures import motion_form, motion_signs
from gridwidgets.grid.pictures import MOST_NUMBERED, coloured
from gridwidgets.language import N_, Forms, _, ngettext
from gridwidgets.search import Step

MOST_SIGNS = 3  # more arrows than this hide the shape


def named(moves: Moves) -> Forms:
    """None, if there are too many to name."""
    return Forms(motion_form(move.motion) for move in moves if len(moves) <= MOST_SIGNS)


class MotionsView(CuttingView):
    counters = {
        "motions": N_("sets of motions"),
        "lay": N_("packets laid"),
        "scattered": N_("not connected"),
        "unfair": N_("unfair marks"),
        "gap": N_("no packet fits"),
    }
    pruning = frozenset(["scattered", "unfair"])
    laying = frozenset(["lay"])

    def opening(self) -> Scene:
        return super().opening().padded(0.4)

    def scene(self, step: Step) -> Scene:
        match step:
            case "motions", Packets() as packets:
                return self.motions_scene(packets.moves, packets.bases)
            case "gap", (cover, cell):
                return self.cover_scene(cover, faulty=cell)
            case "scattered", cover:
                reach = cover.reach()
                return self.cover_scene(cover, faulty=cover.laid & ~reach or reach)
            case _, Cover() as cover:
                rings = [strokes.ring(cell) for cell in self._latest(cover)[:24]]
                return self.cover_scene(cover).plus(rings if step.kind in self.laying else [])
        return super().scene(step).padded(0.4)

    def caption(self, step: Step, number: int) -> str:
        size = self.puzzle.size
        match step:
            case "motions", packets:
                return f"{self._trying(packets.moves)} {self._fitting(count(packets.bases))}"
            case "lay", cover if count(cover.laid) == 1:
                return _("The first cell is in A, so its packet is certain.")
            case "lay", cover:
                return _(
                    "Lay the ringed packet, to cover the first empty cell. "
                    "That makes {has} of {size}."
                ).format(has=count(cover.laid), size=size)
            case "scattered", cover if cover.laid & ~cover.reach():
                return _(
                    "The hatched cells of A can no longer be joined to its first cell: pruned."
                )
            case "scattered", cover:
                cells = count(cover.reach())
                return ngettext(
                    "Part A can reach only {cells:,} cell, and needs {size}: pruned.",
                    "Part A can reach only {cells:,} cells, and needs {size}: pruned.",
                    cells,
                ).format(cells=cells, size=size)
            case "unfair", _:
                return _("Some part can no longer get its share of the marks: pruned.")
            case "gap", _:
                return _("No packet can cover the hatched cell: a dead end.")
        return super().caption(step, number)

    def _trying(self, moves: Moves) -> str:
        if motions := named(moves):
            return _("Try {motions:a slide|a half turn|a quarter turn|a flip|a glide}.").format(
                motions=motions
            )
        return ngettext("Try {motions:,} motion.", "Try {motions:,} motions.", len(moves)).format(
            motions=len(moves)
        )

    def _fitting(self, packets: int) -> str:
        return ngettext(
            "Dots show where A can be: {packets:,} packet fit, and {size} are needed.",
            "Dots show where A can be: {packets:,} packets fit, and {size} are needed.",
            packets,
        ).format(packets=packets, size=self.puzzle.size)

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        above: list[Mask] = []
        for step in steps:
            if step.kind in self.laying:
                while above and above[-1] & ~step.state.laid:
                    above.pop()
                above.append(step.state.laid)
                # The first packet is no choice, so it shares its set's node.
                yield [self.set_depth + len(above) - 1] * (len(above) > 1)
            else:
                if step.kind == "motions":
                    above.clear()
                yield self.choice_depths(step)

    @property
    def set_depth(self) -> int:
        return 1

    def choice_depths(self, step: Step) -> Sequence[int]:
        return [self.set_depth] * (step.kind == "motions")

    def motions_scene(
        self, moves: Moves, region: Mask, faulty: Mask = 0, signs: bool = True
    ) -> Scene:
        """Where the first cell goes, how, and dots where part A could be."""
        grid, start = self.puzzle.grid, min(self.puzzle.shape.cells)
        firsts = [[start], *([move.motion(start)] for move in moves)]
        scene = coloured(self.puzzle.shape, firsts, letters=False, faulty=grid.cells(faulty))
        scene = scene.padded(0.4)
        cells = grid.cells(region)
        lettered = {(r + 0.3, c + 0.3) for ((r, c),) in firsts if (r, c) in cells}
        dots = [
            strokes.dots(lettered, palette.PAPER, 0.3),
            strokes.dots([*cells.difference(*firsts), *lettered], palette.VERMILION, 0.22),
        ]
        names = {cells[0]: letter(index) for index, cells in enumerate(firsts)}
        names = {cell: name for cell, name in names.items() if cell not in self.puzzle.shape.marks}
        shown = self._signs(moves, scene) if signs else []
        return scene.plus([*dots, *shown, strokes.labels(names, 0.46, bold=True)])

    def cover_scene(self, cover: Cover, faulty: Mask = 0) -> Scene:
        """Cells of one packet share a number: the place of their base in reading order."""
        shape, grid = self.puzzle.shape, self.puzzle.grid
        parts = [grid.cells(part) for part in cover.parts()]
        numbered = len(shape) <= MOST_NUMBERED
        scene = coloured(shape, parts, letters=not numbered, faulty=grid.cells(faulty)).padded(0.4)
        layers: list[Layer] = [strokes.dots(grid.cells(cover.possible), palette.VERMILION, 0.22)]
        if self.puzzle.parts == 2:
            layers += self._signs(cover.packets.moves, scene, arrows=False)
        for index in range(len(parts) if numbered else 0):
            names = {
                cell: f"{letter(index)}{count(grid.whole & base - 1) + 1}"
                for base in each(cover.laid)
                if (cell := grid.cell(cover.packets.cells[base][index])) not in shape.marks
            }
            layers.append(strokes.labels(names, 0.3, palette.ink_on(palette.part_colour(index))))
        return scene.plus(layers)

    def _signs(self, moves: Moves, frame: Scene, arrows: bool = True) -> list[Layer]:
        start = min(self.puzzle.shape.cells)
        shown = moves if len(moves) <= MOST_SIGNS else ()
        return [sign for move in shown for sign in motion_signs(move.motion, start, frame, arrows)]

    def _latest(self, cover: Cover) -> list[Cell]:
        packets = cover.packets.cells
        return [
            self.puzzle.grid.cell(cell) for base in each(cover.latest) for cell in packets[base]
        ]

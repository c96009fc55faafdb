"""Program 7 in the player: the line, and its table of states."""

from collections.abc import Iterable, Iterator, Sequence

from gridwidgets.cutting.programs.sweep.frontiers import Lane, Line
from gridwidgets.cutting.programs.sweep.pictures import (
    close_up,
    commonest,
    over_table,
    passed_scene,
)
from gridwidgets.cutting.programs.view import CuttingView
from gridwidgets.cutting.rules import Rules
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell, Cells
from gridwidgets.grid.bits import Mask
from gridwidgets.grid.pictures import coloured
from gridwidgets.language import N_, _, ngettext, plural
from gridwidgets.search import Step


class SweepView(CuttingView):
    counters = {
        "skip": N_("parts skipped"),
        "form": N_("forms swept"),
        "line": N_("cells passed"),
        "batch": N_("long tables"),
        "blocked": N_("forms blocked"),
        "counted": N_("forms that tile"),
    }
    pruning = frozenset(["skip", "blocked"])
    frames_per_row = 2

    def __init__(self, puzzle: Rules) -> None:
        super().__init__(puzzle)
        self.lane = Lane(puzzle)

    def scene(self, step: Step) -> Scene:
        if not isinstance(line := step.state, Line):
            return self.thumbnail(step)
        states = commonest(line.table)
        window = self._window(line, [filled for filled, __ in states])
        scenes = [(self._state_scene(line, filled, window), ways) for filled, ways in states]
        return over_table(self.thumbnail(step), scenes, len(line.table))

    def thumbnail(self, step: Step) -> Scene:
        shape, lane = self.puzzle.shape, self.lane
        match step:
            case kind, Line(place, _, part):
                cell = lane.cells(1 << place)
                scene = coloured(shape, faulty=cell if kind == "blocked" else ())
                scene = passed_scene(scene, shape.cells, self._behind(place))
                form = strokes.outline(set(lane.cells(part)), palette.ORANGE)
                return scene.plus([form, strokes.ring(cell[0])] if kind != "blocked" else [form])
            case ("skip" | "form", part) | ("counted", (part, _)):
                return coloured(shape, [lane.cells(part)])
        return super().scene(step)

    def _behind(self, place: int) -> list[Cell]:
        return self.lane.cells(self.lane.grid.whole & (1 << place) - 1)

    def _window(self, line: Line, states: list[Mask]) -> Cells:
        """The rows from just behind the line to the end of all that sticks out."""
        stride = self.lane.grid.stride
        top = max(0, line.place // stride - 1)
        bottom = (line.place + max(states).bit_length()) // stride + 2
        return frozenset(
            self.lane.cells(self.lane.grid.whole & (1 << bottom * stride) - (1 << top * stride))
        )

    def _state_scene(self, line: Line, filled: Mask, window: Cells) -> Scene:
        out = strokes.fill(self.lane.cells(filled << line.place), palette.ORANGE)
        scene = close_up(window, [out, strokes.seams(window)])
        return passed_scene(scene, window, window.intersection(self._behind(line.place)))

    def caption(self, step: Step, number: int) -> str:
        match step:
            case "skip", _:
                return _(
                    "This part walls off cells, is unfair, or has a form that was swept before: "
                    "skipped."
                )
            case "form", _:
                return _("A new form of part. Sweep the shape with its copies.")
            case "line", Line(_, table, _):
                return _(
                    "The line reaches the ringed cell. Its table has {states:# state|# states}, "
                    "standing for {ways:# way|# ways}."
                ).format(states=plural(len(table)), ways=plural(sum(table.values())))
            case "batch", Line(_, table, _):
                return ngettext(
                    "Still at the ringed cell, working through {states:,} state.",
                    "Still at the ringed cell, working through {states:,} states.",
                    len(table),
                ).format(states=len(table))
            case "blocked", _:
                return _("In no state can the hatched cell be covered. This form gives no cut.")
            case "counted", (_, cuts):
                return ngettext(
                    "The line is through. This form gives {cuts:,} cut, "
                    "counted without being listed.",
                    "The line is through. This form gives {cuts:,} cuts, "
                    "counted without being listed.",
                    cuts,
                ).format(cuts=cuts)
            case "found", _ if number <= len(self.puzzle.shape):  # before any sweep could end
                return _("Before sweeping, rule the rectangle into blocks: a cut!")
        return _("Walking back through the tables gives a cut.")

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        depth = 0
        for kind, __ in steps:
            if kind in ("skip", "form", "line"):
                depth = depth + 1 if kind == "line" else 1
                yield [depth]
            else:
                yield [depth + 1] * (kind == "found")

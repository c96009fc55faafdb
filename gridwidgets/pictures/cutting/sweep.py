"""Program 7 in the player: the line, and its table of states."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gridwidgets.cutting.frontiers import Lane, Line
from gridwidgets.grid import Cell, Cells
from gridwidgets.grid.bits import Mask
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.cutting.sweep_tables import close_up, commonest, over_table, passed_scene
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Step
from gridwidgets.words import later_programs as words
from gridwidgets.words import many


class SweepView(CuttingView):
    counters = words.SWEEP_COUNTERS
    pruning = frozenset(["skip", "blocked"])
    frames_per_row = 2

    def __init__(self, puzzle: Any) -> None:
        super().__init__(puzzle)
        self.lane = Lane(puzzle)

    def scene(self, step: Step) -> Scene:
        if not isinstance(line := step.state, Line):
            return self.thumbnail(step)
        states = commonest(line.table)
        window = self._window(line, [filled for filled, _ in states])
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
        text = words.SWEEP[step.kind]
        match step:
            case _, Line(_, table, _):
                ways = many(sum(table.values()), "way")
                return text.format(states=many(len(table), "state"), ways=ways)
            case "counted", (_, cuts):
                return text.format(cuts=many(cuts, "cut"))
            case "found", _ if number <= len(self.puzzle.shape):  # before any sweep could end
                return words.BLOCKS
        return text

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        depth = 0
        for kind, _ in steps:
            if kind in ("skip", "form", "line"):
                depth = depth + 1 if kind == "line" else 1
                yield [depth]
            else:
                yield [depth + 1] * (kind == "found")


VIEW = SweepView

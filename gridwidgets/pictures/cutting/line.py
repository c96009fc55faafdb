"""Program 4A in the player: the scissors and their line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from gridwidgets.cutting.programs.line import Trail
from gridwidgets.grid import Cells, neighbours
from gridwidgets.grid.bits import count
from gridwidgets.grid.edges import OUTSIDE, EdgeMap, Place
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.scene import Discs, Layer, Lines, Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import FOUND, Step
from gridwidgets.words import captions as words
from gridwidgets.words import listed, many


class LineView(CuttingView):
    counters = words.LINE_COUNTERS
    open_holes = False

    @cached_property
    def paper(self) -> EdgeMap:
        return EdgeMap(self.puzzle.grid, self.open_holes)

    def scene(self, step: Step) -> Scene:
        match step:
            case "snip" | "trapped", trail:
                scene = coloured(self.puzzle.shape)
                return scene.plus([*self._line(trail), *self._scissors(trail, step.kind)])
            case "unequal" | "unlike" | "unfair", (trail, parts):
                scene = coloured(self.puzzle.shape, map(self.puzzle.grid.cells, parts))
                return scene.plus(self._line(trail))
        return super().scene(step)

    def caption(self, step: Step, number: int) -> str:
        text = words.LINE[step.kind]
        match step:
            case "snip" | "trapped", Trail((), place):
                return words.START_OUTSIDE if place == OUTSIDE else words.START_LOOP
            case "snip", Trail(edges, place):
                text = words.JUMP if self._hole(place) else text
                return text.format(edges=many(len(edges), "edge"))
            case "unequal", (_, parts) if len(parts) != 2:
                return words.NOT_TWO.format(pieces=many(len(parts), "piece"))
            case "unequal", (_, parts):
                return text.format(sizes=listed(str(count(part)) for part in parts))
            case "unlike", (trail, _) if trail.edges and trail.place != OUTSIDE:
                return words.LOOP_UNLIKE
        return text

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        for kind, state in steps:
            if kind == FOUND:  # it has no trail, so measure the boundary
                a, b = map(self.puzzle.grid.cells, state)
                length = sum(other in b for cell in a for other in neighbours(cell))
            else:
                length = len((state if isinstance(state, Trail) else state[0]).edges)
            yield [length] * bool(length)

    def _hole(self, place: Place) -> Cells:
        index = place.bit_length() - 1
        return self.paper.gaps[index] if 0 < index < len(self.paper.gaps) else frozenset()

    def _line(self, trail: Trail) -> list[Layer]:
        ends = tuple((c, r) for edge in trail.edges for r, c in self.paper.ends[edge])
        return [Lines(ends, palette.PAPER, 0.22), Lines(ends, palette.BLUE, 0.14)]

    def _scissors(self, trail: Trail, kind: str) -> list[Layer]:
        place_of = self.paper.place_of
        edges = trail.edges[-1:] or self.paper.ways[trail.place]
        tips = tuple(
            (c, r) for e in edges for r, c in self.paper.ends[e] if place_of[r, c] == trail.place
        )
        colour = palette.BLUE if kind == "snip" else palette.VERMILION
        return [
            strokes.fill(self._hole(trail.place), palette.BLUE, alpha=0.25),
            Discs(tips, palette.PAPER, 0.44),
            Discs(tips, colour, 0.32),
        ]


VIEW = LineView

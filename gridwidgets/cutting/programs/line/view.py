"""Program 4A in the player: the scissors and their line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from gridwidgets.cutting.programs.line.tuned import Trail
from gridwidgets.cutting.programs.view import CuttingView
from gridwidgets.draw import palette, strokes
from gridwidgets.draw.layers import Discs, Layer, Lines
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cells, neighbours
from gridwidgets.grid.bits import count
from gridwidgets.grid.edges import OUTSIDE, EdgeMap, Place
from gridwidgets.grid.pictures import coloured
from gridwidgets.language import N_, _, ngettext
from gridwidgets.search import FOUND, Step


class LineView(CuttingView):
    counters = {
        "snip": N_("snips"),
        "trapped": N_("dead ends"),
        "unequal": N_("unequal areas"),
        "unlike": N_("unlike shapes"),
        "unfair": N_("unfair marks"),
    }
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
        match step:
            case "snip" | "trapped", Trail((), place):
                return (
                    _("The scissors can come in from outside at any of the dots.")
                    if place == OUTSIDE
                    else _("Now try closed loops that start here and never reach the outside.")
                )
            case "snip", Trail(_, place) if self._hole(place):
                return _("The scissors enter a hole, and can go on from anywhere on its rim.")
            case "snip", Trail(edges, _):
                return ngettext(
                    "Snip. The line is {edges:,} edge long.",
                    "Snip. The line is {edges:,} edges long.",
                    len(edges),
                ).format(edges=len(edges))
            case "trapped", _:
                return _(
                    "Every way on meets the line itself, or repeats a line backwards: a dead end."
                )
            case "unequal", (_, (one, other)):
                return ngettext(
                    "The pieces have {one} and {other} cells: rejected.",
                    "The pieces have {one} and {other} cells: rejected.",
                    count(other),
                ).format(one=count(one), other=count(other))
            case "unequal", (_, parts):
                return ngettext(
                    "That leaves {pieces:,} piece, not two: rejected.",
                    "That leaves {pieces:,} pieces, not two: rejected.",
                    len(parts),
                ).format(pieces=len(parts))
            case "unlike", (trail, _) if trail.edges and trail.place != OUTSIDE:
                return _("The areas are equal, but one half lies inside the other: rejected.")
            case "unlike", _:
                return _("The areas are equal, but the shapes are not: rejected.")
            case "unfair", _:
                return _("The halves match, but do not share the marks equally: rejected.")
        return super().caption(step, number)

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

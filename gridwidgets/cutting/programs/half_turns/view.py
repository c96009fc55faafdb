"""The half-turn sweep in the player: the colours and the pieces along the line."""

from gridwidgets.cutting.programs.half_turns.tuned import Edge, Front
from gridwidgets.cutting.programs.sweep.frontiers import Lane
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
from gridwidgets.grid import Cell
from gridwidgets.language import N_, _, ngettext, plural
from gridwidgets.search import FOUND, Run, Step


class HalfTurnsView(CuttingView):
    counters = {"line": N_("cells passed"), "batch": N_("long tables"), "counted": N_("gluings")}
    frames_per_row = 2
    has_tree = False

    def __init__(self, puzzle: Rules) -> None:
        super().__init__(puzzle)
        self.lane = Lane(puzzle)

    def can_happen(self, kind: str) -> bool:
        return kind != FOUND

    def scene(self, step: Step) -> Scene:
        front, shape = _front(step), self.puzzle.shape
        behind = shape.cells.intersection(map(self._cell, range(front.done)))
        states = [(self.edge_scene(front.done, edge), n) for edge, n in commonest(front.table)]
        return over_table(
            passed_scene(self.opening(), shape.cells, behind), states, len(front.table)
        )

    def edge_scene(self, done: int, edge: Edge) -> Scene:
        """Cells with the same number are known to be in one piece."""
        squares = range(max(0, done - len(edge)), done)
        held = {self._cell(square): edge[square % len(edge)] for square in squares}
        pieces = [piece for piece in dict.fromkeys(held.values()) if piece]
        layers = [
            strokes.fill(
                [c for c in held if held[c] and held[c] & 1 == colour], palette.part_colour(colour)
            )
            for colour in (0, 1)
        ]
        numbers = {cell: str(pieces.index(piece) + 1) for cell, piece in held.items() if piece}
        cells = frozenset(held)
        return close_up(cells, [*layers, strokes.seams(cells), strokes.labels(numbers, 0.7)])

    def _cell(self, square: int) -> Cell:
        row, column = divmod(square, self.lane.puzzle.shape.width)
        return (column, row) if self.lane.turned else (row, column)

    def caption(self, step: Step, number: int) -> str:
        table = _front(step).table
        if step.kind == "line":
            return _(
                "Colour one more cell, both ways. The table has {states:# state|# states}, "
                "standing for {ways:# way|# ways}."
            ).format(states=plural(len(table)), ways=plural(sum(table.values())))
        if step.kind == "batch":
            return ngettext(
                "Still working through {states:,} state.",
                "Still working through {states:,} states.",
                len(table),
            ).format(states=len(table))
        return _(
            "Glue each of the {states:# state|# states} to itself, upside down. "
            "That leaves {cuts:# cut|# cuts}."
        ).format(states=plural(len(table)), cuts=plural(step.state[1]))

    def known(self, run: Run) -> str:
        if run.latest and run.latest[0] == "counted":
            cuts = run.latest[1][1]
            return ngettext(
                "The half turn makes {cuts:,} cut.", "The half turn makes {cuts:,} cuts.", cuts
            ).format(cuts=cuts)
        return ""

    def succeeded(self, run: Run) -> bool:
        return True


def _front(step: Step) -> Front:
    front: Front = step.state[0] if step.kind == "counted" else step.state
    return front

"""The half-turn sweep in the player: the colours and the pieces along the line."""

from typing import Any

from gridwidgets.cutting.frontiers import Lane
from gridwidgets.cutting.half_turns import Edge, Front
from gridwidgets.grid import Cell
from gridwidgets.pictures import palette, strokes
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.cutting.sweep_tables import close_up, commonest, over_table, passed_scene
from gridwidgets.pictures.scene import Scene
from gridwidgets.search import FOUND, Run, Step
from gridwidgets.words import later_programs as words
from gridwidgets.words import many


class HalfTurnsView(CuttingView):
    counters = words.HALF_TURNS_COUNTERS
    frames_per_row = 2
    has_tree = False

    def __init__(self, puzzle: Any) -> None:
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
        facts = {"states": many(len(table), "state"), "ways": many(sum(table.values()), "way")}
        cuts = many(step.state[1], "cut") if step.kind == "counted" else ""
        return words.HALF_TURNS[step.kind].format(cuts=cuts, **facts)

    def known(self, run: Run) -> str:
        if run.latest and run.latest[0] == "counted":
            return words.HALVINGS.format(cuts=many(run.latest[1][1], "cut"))
        return ""

    def succeeded(self, run: Run) -> bool:
        return True


def _front(step: Step) -> Front:
    front: Front = step.state[0] if step.kind == "counted" else step.state
    return front


VIEW = HalfTurnsView

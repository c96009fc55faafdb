"""Program 1 in the player."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from gridwidgets.cutting.checker import find_fault
from gridwidgets.cutting.programs.view import CuttingView
from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell
from gridwidgets.grid.pictures import coloured
from gridwidgets.language import N_, _
from gridwidgets.search import Step


class ColouringsView(CuttingView):
    counters = {
        "scattered": N_("in pieces"),
        "unlike": N_("unlike shapes"),
        "unfair": N_("unfair marks"),
    }

    def opening(self) -> Scene:
        return coloured(self.puzzle.shape, numbers=True)

    def scene(self, step: Step) -> Scene:
        fault = find_fault(self.puzzle, step.state)
        faulty = fault.cells if fault else ()
        return coloured(self.puzzle.shape, step.state, numbers=True, faulty=faulty)

    def caption(self, step: Step, number: int) -> str:
        fault = find_fault(self.puzzle, step.state)
        return (
            _("{reason}: rejected.").format(reason=fault.message.rstrip("."))
            if fault
            else _("Every test is passed: a cut!")
        )

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        """A level for each cell chosen. A part's first cell and the last part are no choice."""
        before: list[Cell] = []
        for step in steps:
            chosen = [cell for part in step.state[:-1] for cell in sorted(part)[1:]]
            pairs = zip(chosen, before, strict=False)
            shared = sum(1 for pair in takewhile(lambda pair: pair[0] == pair[1], pairs))
            yield range(shared + 1, len(chosen) + 1)
            before = chosen

"""Program 1 in the player."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from gridwidgets.cutting import find_fault
from gridwidgets.grid import Cell
from gridwidgets.pictures.cutting.generic import CuttingView
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.shapes import coloured
from gridwidgets.search import Step
from gridwidgets.words import captions as words


class ColouringsView(CuttingView):
    counters = words.COLOURINGS_COUNTERS

    def opening(self) -> Scene:
        return coloured(self.puzzle.shape, numbers=True)

    def scene(self, step: Step) -> Scene:
        fault = find_fault(self.puzzle, step.state)
        faulty = fault.cells if fault else ()
        return coloured(self.puzzle.shape, step.state, numbers=True, faulty=faulty)

    def caption(self, step: Step, number: int) -> str:
        fault = find_fault(self.puzzle, step.state)
        return words.REJECTED.format(reason=fault.message.rstrip(".")) if fault else words.PASSES

    def depths(self, steps: Iterable[Step]) -> Iterator[Sequence[int]]:
        """A level for each cell chosen. A part's first cell and the last part are no choice."""
        before: list[Cell] = []
        for step in steps:
            chosen = [cell for part in step.state[:-1] for cell in sorted(part)[1:]]
            pairs = zip(chosen, before, strict=False)
            shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
            yield range(shared + 1, len(chosen) + 1)
            before = chosen


VIEW = ColouringsView

"""Program 1 in the player."""

from gridwidgets.cutting import find_fault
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


VIEW = ColouringsView

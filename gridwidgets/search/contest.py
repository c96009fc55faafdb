"""Several runs that are each given the same time."""

from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

from gridwidgets.search.run import Run
from gridwidgets.search.timeline import Timeline

END = 2**62


@dataclass
class Lane:
    label: str
    timeline: Timeline
    seconds: float = 0.0

    @property
    def finished(self) -> bool:
        return self.timeline.at_end

    @property
    def out_of_memory(self) -> bool:
        return not self.finished and self.timeline.position >= self.timeline.run.room


class Contest:
    """The runs take turns on one core. A lane's clock goes only during its own turn."""

    def __init__(self, runs: Mapping[str, Run]) -> None:
        for run in runs.values():
            run.room //= len(runs)  # they share one memory too
        self.lanes = [Lane(label, Timeline(run)) for label, run in runs.items()]
        self.clock = 0.0

    @property
    def running(self) -> list[Lane]:
        return [lane for lane in self.lanes if not lane.finished and not lane.out_of_memory]

    def advance_to(self, clock: float) -> None:
        """A lane that overran, in one long step, sits out until the others have caught up."""
        self.clock = clock
        for lane in self.running:
            if lane.seconds < clock:
                start = perf_counter()
                lane.timeline.move(END, start + clock - lane.seconds)
                lane.seconds += perf_counter() - start

"""The score of "cut it yourself": the cuts painted, out of all that there are."""

from collections.abc import Sequence
from time import perf_counter

import ipywidgets as w

from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.puzzle import Puzzle
from gridwidgets.cutting.sameness import DifferentCuts
from gridwidgets.cutting.widgets.meanings import MeaningBox
from gridwidgets.kit.widgets.controls import styled
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.playback import REST_SECONDS, SLICE_SECONDS
from gridwidgets.language import _
from gridwidgets.search import Run


class Score:
    """The search for the total begins with the first cut painted."""

    def __init__(self, panel: Panel, budget: int) -> None:
        self.text, self.meaning = styled(w.HTML(), "score"), MeaningBox()
        self._budget, self._counter = budget, panel.ticker(self._count)
        self._run: Run | None = None
        self._found: Sequence[Cut] = ()
        self._all, self._sorted = DifferentCuts(self.meaning.up_to), 0
        panel.on_change(self.meaning, lambda __: self._recount())

    def show(self, puzzle: Puzzle | None, found: Sequence[Cut]) -> None:
        self._found = found
        if not found:
            self._run, self.text.value = None, ""
            self._counter.stop()
        elif self._run and self._run.puzzle == puzzle:
            self._counter.start()
        else:
            self._run = Run(puzzle)
            self._recount()

    def _recount(self) -> None:
        self._all, self._sorted = DifferentCuts(self.meaning.up_to), 0
        self._counter.start()

    def _count(self) -> float | None:
        if not (run := self._run):
            return None
        deadline = perf_counter() + SLICE_SECONDS
        while self._sorted < len(run.results) and perf_counter() < deadline:
            self._all.add(run.results[self._sorted])
            self._sorted += 1
        busy = not run.finished and run.position < min(self._budget, run.room)
        if busy:
            run.pull(self._budget - run.position, deadline)
        busy = busy or self._sorted < len(run.results)
        if busy and perf_counter() < deadline:
            return self._count()
        self._say(run.complete and not busy, busy)
        return REST_SECONDS if busy else None

    def _say(self, complete: bool, busy: bool) -> None:
        found, total = len(DifferentCuts(self.meaning.up_to, self._found).cuts), len(self._all.cuts)
        facts = {"found": found, "total": max(found, total), "meaning": self.meaning.label}
        if complete and found == total:
            text = _("You have found {found:,} of {total:,} ({meaning}). That is all of them.")
        elif complete:
            text = _("You have found {found:,} of {total:,} ({meaning}).")
        elif busy:
            text = _("You have found {found:,} of at least {total:,} ({meaning}); still counting.")
        else:
            text = _(
                "You have found {found:,} of at least {total:,} ({meaning}); "
                "the count stopped before the end."
            )
        self.text.value = f"<b>{text.format(**facts)}</b>"

"""The history of cutting by hand, over one puzzle or several."""

from dataclasses import replace

from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.puzzle import Puzzle
from gridwidgets.cutting.widgets.attempts import Attempt, Painting
from gridwidgets.kit.work.history import History


class Workbook:
    """One that starts with no puzzle is led by an editor, so its Undo never changes the puzzle."""

    def __init__(self, history: History[Attempt]) -> None:
        self._history = history
        self.is_led = history.start.puzzle is None
        self.asked_for = history.start.puzzle  # Undo may have gone back to another

    @property
    def now(self) -> Attempt:
        return self._history.now

    @property
    def can_undo(self) -> bool:
        past = self._history.past
        return bool(past) and (past[-1].puzzle == self.now.puzzle or not self.is_led)

    @property
    def can_reset(self) -> bool:
        return self.now != Attempt(self.asked_for)

    def turn_to(self, puzzle: Puzzle | None) -> None:
        """With any work done on it before. The puzzle on show starts afresh."""
        self.asked_for, history = puzzle, self._history
        earlier = (a for a in reversed(history.past) if a.puzzle == puzzle != self.now.puzzle)
        attempt = next(earlier, Attempt(puzzle))
        if history.past or not self.now.is_blank:
            # A blank attempt is forgotten, or an editor's strokes would fill the history.
            history.record(attempt, amend=self.now.is_blank and not self.can_undo)
        else:
            history.now = attempt  # there is no work to keep yet

    def paint(self, painting: Painting, cut: Cut | None) -> None:
        """`cut` is the one that the painting makes, if any."""
        found = dict.fromkeys([*self.now.found, *filter(None, [cut])])
        if (attempt := Attempt(self.now.puzzle, painting, tuple(found))) != self.now:
            self._history.now = replace(self.now, found=())  # Undo carries them back
            self._history.record(attempt)

    def reset(self) -> None:
        """From another puzzle, this goes back to the work on the one asked for."""
        self.turn_to(self.asked_for)

    def undo(self) -> None:
        """A cut that was found stays found."""
        if self.can_undo:
            left, history = self.now, self._history
            history.undo()
            if left.found and left.puzzle != self.now.puzzle:
                history.past.appendleft(left)  # there is no Redo, so it waits at the far end
            history.revise(self.now.with_cuts_of(left))

"""Undo and redo."""

from collections import deque
from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    def __init__(self, start: State, depth: int = 200) -> None:
        self.start = self.now = start
        self.past: deque[State] = deque(maxlen=depth)
        self.future: list[State] = []

    def record(self, state: State, amend: bool = False) -> None:
        """With `amend`, the change is undone together with the one before it."""
        if state != self.now:
            if not amend:
                self.past.append(self.now)
            self.now, self.future = state, []
            self._changed()

    def revise(self, state: State) -> None:
        """A change that is no step: both Undo and Redo stay as they are."""
        if state != self.now:
            self.now = state
            self._changed()

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()
            self._changed()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()
            self._changed()

    def _changed(self) -> None:
        """A subclass may keep the history somewhere."""

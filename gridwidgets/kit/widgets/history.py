"""Undo and redo."""

from collections import deque
from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    def __init__(self, start: State, depth: int = 200) -> None:
        self.now = start
        self.past: deque[State] = deque(maxlen=depth)
        self.future: list[State] = []

    def record(self, state: State, amend: bool = False) -> None:
        """With `amend`, the change is undone together with the one before it."""
        if state != self.now:
            if not amend:
                self.past.append(self.now)
            self.now, self.future = state, []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()

"""A view turns a program's steps into scenes and captions."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from gridwidgets.pictures.layout import paragraph
from gridwidgets.pictures.scene import Scene
from gridwidgets.search import FOUND, Step
from gridwidgets.words import captions as words


class View:
    """Works for any puzzle, by showing each state as text. Override what you can do better."""

    noun: ClassVar[str] = "result"
    # The label of each kind of step's counter. Other kinds are counted under their own name.
    counters: ClassVar[Mapping[str, str]] = {}

    def __init__(self, puzzle: Any) -> None:
        self.puzzle = puzzle

    def opening(self) -> Scene:
        """The puzzle before the first step."""
        return _as_text(self.puzzle)

    def scene(self, step: Step) -> Scene:
        return _as_text(step.state)

    def closing(self, results: Sequence[Any]) -> Scene:
        """The picture once the run has ended."""
        return self.scene(Step(FOUND, results[0])) if results else self.opening()

    def caption(self, step: Step, number: int) -> str:
        return words.ANY_STEP.format(kind=step.kind)


def _as_text(thing: Any) -> Scene:
    text = reprlib.repr(thing)
    return Scene((paragraph(text, 10, 50, 280, 16),), 300, 160, unit=1, description=text)

"""The editor, with cutting puzzles for its examples."""

from collections.abc import Mapping
from typing import Any

from gridwidgets.cutting.examples import EXAMPLES
from gridwidgets.cutting.puzzle import Puzzle, PuzzleLike
from gridwidgets.grid import Shape
from gridwidgets.kit.widgets.editor import ShapeEditor
from gridwidgets.language import _


class GridEditor(ShapeEditor):
    """Draw or type a shape. `value` is the Shape, or None while the paper is blank.

    Args:
        shape: What is drawn at first: a Puzzle, or anything that `Shape.parse` reads.
        rows: The height of the paper, which grows to hold the shape.
        columns: Its width.
        marks: The kinds of mark on offer, one character each.
        examples: Named puzzles for the Examples button. `example` is the one last picked.

    Raises:
        InputError: The shape cannot be read.
    """

    def __init__(
        self,
        shape: PuzzleLike | None = None,
        *,
        rows: int = 7,
        columns: int = 8,
        marks: str = "ox+",
        examples: Mapping[str, Puzzle] = EXAMPLES,
    ) -> None:
        self._puzzles = dict(examples)
        super().__init__(shape, rows, columns, marks, examples, self._settings_in(shape))

    def _settings_in(self, given: PuzzleLike | None) -> Mapping[str, Any]:
        return {}

    def _shape_in(self, given: PuzzleLike | None) -> Shape | None:
        return given.shape if isinstance(given, Puzzle) else super()._shape_in(given)

    def _example_caption(self, name: str) -> str:
        return _("{name} in {parts}").format(name=name, parts=self._puzzles[name].parts)


class PuzzleEditor(GridEditor):
    """Its `settings` are the rules of a puzzle. An example brings its own number of parts."""

    def _settings_in(self, given: Any) -> Mapping[str, Any]:
        return {"parts": given.parts, "flips": given.flips, "connected": given.connected}

    def _settings_for(self, example: Puzzle) -> Mapping[str, Any]:
        return {**self.settings, "parts": example.parts}

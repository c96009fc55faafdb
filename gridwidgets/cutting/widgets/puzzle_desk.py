"""An editor and the controls that turn its shape into a puzzle."""

import traitlets

from gridwidgets.cutting.puzzle import Puzzle
from gridwidgets.cutting.widgets.editor import PuzzleEditor
from gridwidgets.grid.shape import MAX_CELLS
from gridwidgets.kit.widgets.controls import number_box, tick_box
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.language import _


class PuzzleDesk(Panel):
    """A panel whose `puzzle` follows what the learner draws and sets."""

    puzzle = traitlets.Instance(Puzzle, allow_none=True, read_only=True)

    def __init__(self, name: str, puzzle: Puzzle) -> None:
        super().__init__(name)
        self.editor = PuzzleEditor(puzzle)
        self.parts = number_box(_("Parts"), puzzle.parts, max(MAX_CELLS, puzzle.parts))
        self.flips = tick_box(_("Allow flips"), puzzle.flips)
        self.connected = tick_box(_("Connected parts"), puzzle.connected)
        self._rules = {"parts": self.parts, "flips": self.flips, "connected": self.connected}
        self._read_puzzle()
        for name in "value", "settings":
            self.on_change(self.editor, lambda __: self._follow_editor(), name)
        for control in self._rules.values():
            self.on_change(control, lambda __: self._set_rules())

    def reload(self) -> None:
        """Start again on `puzzle`, which is None while the paper is blank."""
        raise NotImplementedError

    def _set_rules(self) -> None:
        self.editor.settings = {name: control.value for name, control in self._rules.items()}

    def _follow_editor(self) -> None:
        before = self.puzzle
        self._read_puzzle()
        if self.puzzle != before:
            self.complain("")
            self.reload()

    def _read_puzzle(self) -> None:
        shape, rules = self.editor.value, self.editor.settings
        with self.setting():
            for name, control in self._rules.items():
                control.value = rules[name]
        self.set_trait("puzzle", Puzzle(shape, **rules) if shape else None)

"""The widget of a drawing exercise."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from gridwidgets.grid import Shape
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.view import Tone
from gridwidgets.widgets import GridEditor
from gridwidgets.widgets.controls import note, styled
from gridwidgets.widgets.panel import Panel
from gridwidgets.words import course as words

_TONES: dict[str, Tone] = {"passed": "good", "failed": "warn", "undone": "plain"}


class DrawingDesk(Panel):
    def __init__(self, check: Callable[[Shape | None], Any], help_html: str) -> None:
        super().__init__("exercise")
        self._check = check
        self.editor = GridEditor(rows=6, columns=8, marks="", examples={})
        self.verdict = styled(w.HTML(), "verdict")
        self.on_change(self.editor, self._judge)
        self.arrange(self.editor, self.verdict, self.notice, w.HTML(help_html))
        self._judge(None)

    @property
    def title(self) -> str:
        return words.EXERCISE

    def still(self) -> Scene:
        return self.editor.still()

    def _judge(self, shape: Shape | None) -> None:
        verdict = self._check(shape)
        self.verdict.value = note(verdict.message, _TONES[verdict.outcome])

"""The widget of a drawing exercise."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from gridwidgets.course.boxes import box
from gridwidgets.grid import Shape
from gridwidgets.pictures.scene import Scene
from gridwidgets.pictures.view import Tone
from gridwidgets.widgets import GridEditor
from gridwidgets.widgets.controls import note, styled
from gridwidgets.widgets.panel import Panel
from gridwidgets.words import course as words

_TONES: dict[str, Tone] = {"passed": "good", "failed": "warn", "undone": "plain"}


class DrawingDesk(Panel):
    def __init__(self, check: Callable[[Shape | None], Any], help_html: str, marks: str) -> None:
        super().__init__("exercise")
        self._check, self._help = check, help_html
        self.editor = GridEditor(rows=6, columns=8, marks=marks, examples={})
        self.verdict = styled(w.HTML(), "verdict")
        self.on_change(self.editor, self._judge)
        self.arrange(self.editor, self.verdict, self.notice, w.HTML(help_html))
        self._judge(None)

    @property
    def title(self) -> str:
        return words.EXERCISE

    def still(self) -> Scene:
        return self.editor.still()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Without a kernel, the hints and the solution are more use than blank paper."""
        data, metadata = super()._repr_mimebundle_(**options)
        return data | {"text/html": box(f"<div>{words.RUN_TO_DRAW}</div>{self._help}")}, metadata

    def _judge(self, shape: Shape | None) -> None:
        verdict = self._check(shape)
        self.verdict.value = note(verdict.message, _TONES[verdict.outcome])

"""An editor beside a player, for any puzzle that can be drawn on a grid."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from gridwidgets.errors import InputError
from gridwidgets.grid import Shape
from gridwidgets.pictures import Scene, View, coloured
from gridwidgets.search.program import ProgramLike
from gridwidgets.widgets.controls import styled
from gridwidgets.widgets.editor import GridEditor
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.player import Player
from gridwidgets.words import widgets as words


class Workbench(Panel):
    """`pose` makes a puzzle of a drawing, or raises InputError to say what the drawing lacks."""

    def __init__(
        self,
        editor: GridEditor,
        pose: Callable[[Shape], Any],
        program: ProgramLike,
        *,
        view: type[View] | None = None,
    ) -> None:
        super().__init__("workbench")
        self.editor, self.player = editor, Player(None, view=view)
        self._pose, self._program = pose, program
        self.on_change(editor, lambda _: self._reload())
        self.arrange(self.notice, styled(w.HBox([editor, self.player]), "desk"))
        self._reload()

    @property
    def title(self) -> str:
        return self.player.title

    def still(self) -> Scene:
        return self.player.still()

    def _reload(self) -> None:
        self.complain("")
        self.puzzle = None
        self.player.unload(words.DRAW_SOMETHING)
        if shape := self.editor.value:
            try:
                self.puzzle = self._pose(shape)
            except InputError as error:
                self.player.unload(str(error), coloured(shape))
            else:
                self.player.load(self.puzzle, self._program)

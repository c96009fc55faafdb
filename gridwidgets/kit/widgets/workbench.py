"""An editor beside a player, for any puzzle that can be drawn on a grid."""

from collections.abc import Callable

import ipywidgets as w

from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.grid import Shape
from gridwidgets.grid.pictures import coloured
from gridwidgets.kit.views.films import view_of
from gridwidgets.kit.views.view import View
from gridwidgets.kit.widgets.controls import styled
from gridwidgets.kit.widgets.editor import ShapeEditor
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.player.player import Player
from gridwidgets.language import _
from gridwidgets.search import Run
from gridwidgets.search.authors import is_ours
from gridwidgets.search.program import ProgramLike
from gridwidgets.search.subjects import posed
from gridwidgets.search.watchdog import minded


class Workbench(Panel):
    """An editor beside a player, which starts again at every change. `puzzle` is the latest.

    Args:
        editor: A GridEditor.
        pose: Makes a puzzle of a drawing, or raises InputError to say what the drawing lacks.
            It may return the Shape itself, for a program and a view of your own.
        program: What to run on that puzzle.
        view: A subclass of View to draw the steps.
    """

    def __init__(
        self,
        editor: ShapeEditor,
        pose: Callable[[Shape], object],
        program: ProgramLike,
        *,
        view: type[View] | None = None,
    ) -> None:
        super().__init__("workbench")
        self.editor, self.player = editor, Player(None, view=view)
        self._pose, self._program, self._view = minded(pose), program, view
        self.on_change(editor, lambda __: self._reload())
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
        self.player.unload(_("Draw a shape to begin."))
        if shape := self.editor.value:
            try:
                self.puzzle = self._pose(shape)
            except InputError as error:
                self.player.unload(str(error), coloured(shape))
            else:
                self.player.show(self._run(self.puzzle))

    def _run(self, puzzle: object) -> Run:
        """A bare shape is one to cut, unless both the program and the view are for other things."""
        program, view = self._program, self._view
        if isinstance(puzzle, Shape) and view and not is_ours(getattr(program, "search", program)):
            as_usual = Run(posed(puzzle, program), program)
            if not issubclass(view, type(view_of(as_usual))):
                return Run(puzzle, program)
        return Run(posed(puzzle, program), program)

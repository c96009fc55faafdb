"""The line under a widget that says what has become of the learner's work."""

from typing import Any

import ipywidgets as w

from gridwidgets.kit.widgets.controls import note, set_visible, styled
from gridwidgets.kit.work.kept import KeptHistory
from gridwidgets.language import _


class Keeping(w.HTML):
    def __init__(self, history: KeptHistory[Any]) -> None:
        super().__init__()
        styled(self, "keeping")
        assert history.place
        self._history, self.shelf = history, history.place.shelf
        history.on_change = self._show
        self._show()

    def close(self) -> None:
        self._history.close()
        super().close()

    def _show(self) -> None:
        warning = self._history.warning
        remark = {
            "kept": _("This is your own work, as you left it. Reset goes back to the start."),
            "replaced": _("The cell now gives a new start. Undo brings your work back."),
            "copy": _("You did this in a copy of the notebook. Undo brings that work here."),
        }.get(self._history.origin)
        self.value = note(warning, "warn") if warning else note(remark) if remark else ""
        set_visible(self, bool(self.value))

"""Program 7: sweep."""

from gridwidgets.cutting.programs.sweep.tuned import sweep
from gridwidgets.cutting.programs.sweep.view import SweepView
from gridwidgets.language import N_, _
from gridwidgets.search import Program

PROGRAM = Program(
    sweep,
    title=N_("Program 7: sweep"),
    complete=True,
    objection=lambda puzzle: None if puzzle.connected else _("builds only connected parts"),
    trusted=True,
    view=SweepView,
)

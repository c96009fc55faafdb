"""Program 2: growth."""

from gridwidgets.cutting.programs.growth.tuned import growth
from gridwidgets.cutting.programs.growth.view import GrowthView
from gridwidgets.language import N_, _
from gridwidgets.search import Program

PROGRAM = Program(
    growth,
    title=N_("Program 2: growth"),
    complete=True,
    objection=lambda puzzle: None if puzzle.connected else _("builds only connected parts"),
    trusted=True,
    view=GrowthView,
)

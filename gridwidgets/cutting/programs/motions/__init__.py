"""Program 3: motions."""

from gridwidgets.cutting.programs.motions.tuned import motions
from gridwidgets.cutting.programs.motions.view import MotionsView
from gridwidgets.language import N_
from gridwidgets.search import Program

PROGRAM = Program(
    motions, title=N_("Program 3: motions"), complete=True, trusted=True, view=MotionsView
)

"""Program 6: SAT."""

from gridwidgets.cutting.programs.sat.tuned import sat
from gridwidgets.cutting.programs.sat.view import SatView
from gridwidgets.language import N_
from gridwidgets.search import Program

PROGRAM = Program(sat, title=N_("Program 6: SAT"), complete=True, trusted=True, view=SatView)

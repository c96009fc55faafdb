"""Program 6: SAT."""

from gridwidgets.cutting.programs.sat.solver import TITLE, only_with_solver
from gridwidgets.cutting.programs.sat.tuned import sat
from gridwidgets.cutting.programs.sat.view import SatView
from gridwidgets.search import Program

PROGRAM = Program(
    sat, title=TITLE, complete=True, objection=only_with_solver, trusted=True, view=SatView
)

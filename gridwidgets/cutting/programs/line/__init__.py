"""Program 4A: line."""

from gridwidgets.cutting.programs.line.tuned import line, one_line_is_enough, only_halves
from gridwidgets.cutting.programs.line.view import LineView
from gridwidgets.language import N_
from gridwidgets.search import Program

PROGRAM = Program(
    line,
    title=N_("Program 4A: line"),
    complete=one_line_is_enough,
    objection=only_halves,
    trusted=True,
    view=LineView,
)

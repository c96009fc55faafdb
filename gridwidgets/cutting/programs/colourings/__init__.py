"""Program 1: colourings."""

from gridwidgets.cutting.programs.colourings.tuned import colourings
from gridwidgets.cutting.programs.colourings.view import ColouringsView
from gridwidgets.language import N_
from gridwidgets.search import Program

PROGRAM = Program(
    colourings, title=N_("Program 1: colourings"), complete=True, trusted=True, view=ColouringsView
)

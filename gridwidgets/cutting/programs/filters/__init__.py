"""Program 5: filters."""

from gridwidgets.cutting.programs.filters.tuned import filters
from gridwidgets.cutting.programs.filters.view import FiltersView
from gridwidgets.language import N_
from gridwidgets.search import Program

PROGRAM = Program(
    filters, title=N_("Program 5: filters"), complete=True, trusted=True, view=FiltersView
)

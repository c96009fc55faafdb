"""Cutting a shape into congruent parts."""

from gridwidgets.cutting.checker import Fault, find_fault
from gridwidgets.cutting.counting import count_cuts
from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.examples import EXAMPLES
from gridwidgets.cutting.problems.making import make_problem
from gridwidgets.cutting.problems.marking import add_marks
from gridwidgets.cutting.problems.variants import part_counts, removals
from gridwidgets.cutting.programs import PROGRAMS
from gridwidgets.cutting.puzzle import Puzzle
from gridwidgets.cutting.result import Result
from gridwidgets.cutting.solving import cut
from gridwidgets.grid import Shape

__all__ = [
    "EXAMPLES",
    "PROGRAMS",
    "Cut",
    "Fault",
    "Puzzle",
    "Result",
    "Shape",
    "add_marks",
    "count_cuts",
    "cut",
    "find_fault",
    "make_problem",
    "part_counts",
    "removals",
]

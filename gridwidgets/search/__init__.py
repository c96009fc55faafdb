"""Programs as streams of steps, and the runs that pull on them."""

from gridwidgets.search.cover import exact_cover
from gridwidgets.search.program import FOUND, Problem, Program, Step, Steps
from gridwidgets.search.run import Run, Status

__all__ = ["FOUND", "Problem", "Program", "Run", "Status", "Step", "Steps", "exact_cover"]

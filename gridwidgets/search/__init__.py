"""Programs as streams of steps, and the runs that pull on them."""

from gridwidgets.search.best_first import best_first
from gridwidgets.search.cover import exact_cover
from gridwidgets.search.deepening import iterative_deepening
from gridwidgets.search.program import FOUND, Problem, Program, Step, Steps
from gridwidgets.search.routes import Node
from gridwidgets.search.run import Run, Status

__all__ = [
    "FOUND",
    "Node",
    "Problem",
    "Program",
    "Run",
    "Status",
    "Step",
    "Steps",
    "best_first",
    "exact_cover",
    "iterative_deepening",
]

"""Sliding puzzles: the 8-puzzle, the 15-puzzle, and any rectangle from 2 by 2 to 6 by 6."""

from gridwidgets.sliding.board import Board
from gridwidgets.sliding.distances import distance_table
from gridwidgets.sliding.heuristics import (
    HEURISTICS,
    linear_conflict,
    manhattan,
    misplaced,
    pattern_database,
)
from gridwidgets.sliding.parity import Unsolvable, parity
from gridwidgets.sliding.programs import PROGRAMS
from gridwidgets.sliding.puzzle import Puzzle
from gridwidgets.sliding.shuffling import shuffled
from gridwidgets.sliding.solution import Solution
from gridwidgets.sliding.solving import solve

__all__ = [
    "HEURISTICS",
    "PROGRAMS",
    "Board",
    "Puzzle",
    "Solution",
    "Unsolvable",
    "distance_table",
    "linear_conflict",
    "manhattan",
    "misplaced",
    "parity",
    "pattern_database",
    "shuffled",
    "solve",
]

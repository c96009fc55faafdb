"""What a tool for any puzzle should run, when it is given less than a whole puzzle."""

from typing import Any

from gridwidgets import cutting, sliding, sudoku
from gridwidgets.search.program import Problem, ProgramLike


def posed(given: Any, program: ProgramLike) -> Any:
    """A bare shape means cutting it in two, a board putting it in order, a sudoku explaining it."""
    if isinstance(given, Problem):
        return given
    if isinstance(given, sudoku.Sudoku) and program == "auto":
        return sudoku.Reasoning(given)
    named = isinstance(program, str)
    if isinstance(given, sliding.Board) or (named and program in sliding.PROGRAMS):
        return sliding.Puzzle(given)
    return cutting.Puzzle(given) if named or isinstance(given, cutting.Shape) else given

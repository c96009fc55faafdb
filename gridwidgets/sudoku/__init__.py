"""Two short languages for sudoku reasoning: read them, check them, write them."""

from gridwidgets.sudoku.article import ARTICLE
from gridwidgets.sudoku.checking import Report, Transcript, check
from gridwidgets.sudoku.counting import solutions
from gridwidgets.sudoku.explaining import Explanation, Reasoning, explain
from gridwidgets.sudoku.grading import generate, grade, hint
from gridwidgets.sudoku.parsing import GRAMMAR, parse
from gridwidgets.sudoku.printing import long_form, short_form
from gridwidgets.sudoku.puzzle import Sudoku
from gridwidgets.sudoku.sentences import sentence

__all__ = [
    "ARTICLE",
    "GRAMMAR",
    "Explanation",
    "Reasoning",
    "Report",
    "Sudoku",
    "Transcript",
    "check",
    "explain",
    "generate",
    "grade",
    "hint",
    "long_form",
    "parse",
    "sentence",
    "short_form",
    "solutions",
]

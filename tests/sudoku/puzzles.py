"""A sudoku with many solutions, and one with none."""

from gridwidgets.sudoku import ARTICLE

MANY, NONE = "." + ARTICLE.line[1:], "8" + ARTICLE.line[1:]

"""A sudoku: 81 cells, some with a digit."""

import os
from collections.abc import Iterable

from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.language import ngettext
from gridwidgets.sudoku.givens import givens_scene
from gridwidgets.sudoku.reading import read_grids
from gridwidgets.text.files import read_with


class Sudoku(Pictured):
    """It never changes, and never has a digit twice in a house.

    >>> Sudoku.parse("12" + "0" * 79).line[:5]
    '12...'
    """

    digits: tuple[int, ...]  # in reading order, with 0 for an empty cell

    def __init__(self, given: "SudokuLike") -> None:
        grids = [given.digits] if isinstance(given, Sudoku) else read_grids(given)
        if len(grids) > 1:
            raise InputError(
                ngettext(
                    "There are {puzzles:,} puzzle here. Give one, "
                    "or use Sudoku.parse_all or Sudoku.read_all.",
                    "There are {puzzles:,} puzzles here. Give one, "
                    "or use Sudoku.parse_all or Sudoku.read_all.",
                    len(grids),
                ).format(puzzles=len(grids))
            )
        self.digits = grids[0]

    @classmethod
    def parse(cls, given: "SudokuLike") -> "Sudoku":
        """Read text, nested lists or an array."""
        return given if isinstance(given, Sudoku) else cls(given)

    @classmethod
    def parse_all(cls, text: str) -> list["Sudoku"]:
        """Read a collection: a puzzle on each line, or one grid after another."""
        return list(map(cls.of, read_grids(text)))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Sudoku":
        return read_with(cls.parse, path)

    @classmethod
    def read_all(cls, path: str | os.PathLike[str]) -> list["Sudoku"]:
        return read_with(cls.parse_all, path)

    @staticmethod
    def of(digits: Iterable[int]) -> "Sudoku":
        """From 81 numbers that are known to keep the rules."""
        puzzle = object.__new__(Sudoku)
        puzzle.digits = tuple(digits)
        return puzzle

    @property
    def line(self) -> str:
        return "".join(str(digit or ".") for digit in self.digits)

    @property
    def givens(self) -> int:
        return 81 - self.digits.count(0)

    def picture(self) -> Scene:
        return givens_scene(self.digits)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sudoku) and self.digits == other.digits

    def __hash__(self) -> int:
        return hash(self.digits)

    def __str__(self) -> str:
        line = self.line
        rows = ["|".join(line[n : n + 3] for n in (r, r + 3, r + 6)) for r in range(0, 81, 9)]
        return "\n---+---+---\n".join("\n".join(rows[n : n + 3]) for n in (0, 3, 6))

    def __repr__(self) -> str:
        return f"Sudoku({self.line!r})"


SudokuLike = Sudoku | str | Iterable[object]  # all that `Sudoku.parse` reads

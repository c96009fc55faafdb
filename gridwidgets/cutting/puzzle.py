"""A cutting puzzle as the search kit sees it: its programs and its results."""

from dataclasses import replace
from typing import Any

from gridwidgets.cutting.checker import find_fault, read_parts
from gridwidgets.cutting.choosing import check_fit, program_named
from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.rules import Rules
from gridwidgets.draw.layout import titled
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.grid import Shape
from gridwidgets.grid.pictures import coloured
from gridwidgets.grid.shape import ShapeLike
from gridwidgets.language import _
from gridwidgets.search import Problem, Program
from gridwidgets.search.program import ProgramLike


class Puzzle(Rules, Problem, Pictured):
    """A shape, in any form that `Shape.parse` reads, with the rules for cutting it.

    >>> Puzzle("###/###", parts=3).size
    2
    """

    def program(self, choice: ProgramLike) -> Program:
        program = (
            program_named(choice, self) if isinstance(choice, str) else super().program(choice)
        )
        check_fit(program, self)
        return program

    def result(self, state: Any, program: Program) -> Cut:
        parts = read_parts(self, state)
        if not program.trusted and (fault := find_fault(self, parts)):
            raise InputError(
                _("The program reported a cut that is not one. {reason}").format(reason=fault)
            )
        return Cut(parts, self.shape)

    def picture(self) -> Scene:
        return titled(coloured(self.shape), note=self.describe())

    def __str__(self) -> str:
        return f"{self.describe()}:\n{self.shape}"


PuzzleLike = Puzzle | ShapeLike


def as_puzzle(
    given: PuzzleLike,
    parts: int | None = None,
    flips: bool | None = None,
    connected: bool | None = None,
) -> Puzzle:
    """A puzzle from a puzzle or a shape. A rule that is not None replaces the puzzle's own."""
    rules: dict[str, Any] = {"parts": parts, "flips": flips, "connected": connected}
    rules = {name: value for name, value in rules.items() if value is not None}
    puzzle = given if isinstance(given, Puzzle) else Puzzle(Shape.parse(given))
    return replace(puzzle, **rules) if rules else puzzle

"""A cutting puzzle as the search kit sees it: its programs and its results."""

from dataclasses import replace
from typing import Any

from gridwidgets.bridge import Pictured
from gridwidgets.cutting.checker import find_fault, read_parts
from gridwidgets.cutting.choosing import check_fit, program_named
from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.rules import Rules
from gridwidgets.errors import InputError
from gridwidgets.search import Problem, Program
from gridwidgets.search.program import ProgramLike
from gridwidgets.words import cutting as words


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
            raise InputError(words.NOT_A_CUT.format(reason=fault))
        return Cut(parts, self.shape)

    def __str__(self) -> str:
        return f"{self.describe()}:\n{self.shape}"


def as_puzzle(
    given: Any, parts: int | None = None, flips: bool | None = None, connected: bool | None = None
) -> Puzzle:
    """A puzzle from a puzzle or a shape. A rule that is not None replaces the puzzle's own."""
    rules: dict[str, Any] = {"parts": parts, "flips": flips, "connected": connected}
    rules = {name: value for name, value in rules.items() if value is not None}
    puzzle = given if isinstance(given, Puzzle) else Puzzle(given)
    return replace(puzzle, **rules) if rules else puzzle

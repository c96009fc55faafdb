"""A cutting puzzle as the search kit sees it: its programs and its results."""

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

    def result(self, state: Any, trusted: bool) -> Cut:
        parts = read_parts(self, state)
        if not trusted and (fault := find_fault(self, parts)):
            raise InputError(words.NOT_A_CUT.format(reason=fault))
        return Cut(parts, self.shape)

    def __str__(self) -> str:
        return f"{self.describe()}:\n{self.shape}"

"""A sliding puzzle as the search kit sees it."""

import reprlib
from itertools import pairwise
from typing import Any

from gridwidgets.bridge import Pictured
from gridwidgets.errors import InputError
from gridwidgets.search import Problem, Program
from gridwidgets.search.program import ProgramLike, Unsuited
from gridwidgets.search.routes import Estimate
from gridwidgets.sliding.batches import batches
from gridwidgets.sliding.board import Board, with_goal
from gridwidgets.sliding.frame import BLANK, Position
from gridwidgets.sliding.heuristics import estimator, heuristic_of, pattern_database
from gridwidgets.sliding.parity import parity
from gridwidgets.sliding.patterns import has_patterns, patterns_for
from gridwidgets.sliding.programs import PROGRAMS, automatic, finds_shortest
from gridwidgets.sliding.solution import Solution
from gridwidgets.words import listed
from gridwidgets.words import sliding as words


class Puzzle(Problem, Pictured):
    """A board and its goal, in any form that `Board.parse` reads.

    A program sees `start`, `is_goal` and `neighbours`, and reports a route of positions.
    """

    def __init__(self, board: Any, goal: Any = None) -> None:
        self.board, self.goal = with_goal(board, goal)
        self.frame, self.start = self.board.frame, self.board.position
        self.neighbours = self.frame.neighbours

    def is_goal(self, position: Position) -> bool:
        return position == self.goal.position

    def estimator(self, heuristic: Any) -> Estimate:
        return estimator(heuristic, self.goal)

    def board_at(self, position: Position) -> Board:
        return Board.at(position, self.frame)

    @property
    def obstacle(self) -> str | None:
        found = parity(self.board, self.goal)
        return None if found.solvable else found.explanation

    def program(self, choice: ProgramLike) -> Program:
        if choice == "auto":
            return automatic(self)
        if isinstance(choice, str) and choice not in PROGRAMS:
            names = listed(map(repr, ["auto", *PROGRAMS]), "or")
            raise InputError(words.NO_SUCH_PROGRAM.format(name=reprlib.repr(choice), names=names))
        program = PROGRAMS[choice] if isinstance(choice, str) else super().program(choice)
        if why := program.objection(self):
            raise Unsuited(f"{program.title} {why}.")
        return program

    def prepare(self, program: Program) -> None:
        heuristic = program.options.get("heuristic")
        if program.search is batches or (heuristic and heuristic_of(heuristic) is pattern_database):
            if not has_patterns(self.frame):
                raise Unsuited(words.NO_PATTERNS)
            patterns_for(self.goal)

    def result(self, state: Any, program: Program) -> Solution:
        if not program.trusted and not self._is_route(state):
            raise InputError(words.NOT_A_ROUTE.format(value=reprlib.repr(state)))
        moves = [after[before.index(BLANK)] for before, after in pairwise(state)]
        return Solution(self.board, moves, optimal=not moves or finds_shortest(program))

    def _is_route(self, state: Any) -> bool:
        if not isinstance(state, list | tuple) or not state or state[0] != self.start:
            return False
        slides = all(after in self.neighbours(before) for before, after in pairwise(state))
        return slides and self.is_goal(state[-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (self.board, self.goal) == (other.board, other.goal)

    def __hash__(self) -> int:
        return hash((self.board, self.goal))

    def __repr__(self) -> str:
        return f"Puzzle({self.board!r}, goal={self.goal!r})"


def as_puzzle(given: Any, goal: Any = None) -> Puzzle:
    """A puzzle from a puzzle or a board. A goal that is not None replaces the puzzle's own."""
    if isinstance(given, Puzzle):
        return given if goal is None else Puzzle(given.board, goal)
    return Puzzle(given, goal)

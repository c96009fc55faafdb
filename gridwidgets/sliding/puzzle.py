"""A sliding puzzle as the search kit sees it."""

import reprlib
from itertools import pairwise
from typing import Any

from gridwidgets.draw.layout import panels
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.language import _, listed, pgettext
from gridwidgets.search import Problem, Program
from gridwidgets.search.program import ProgramLike, Unsuited, objection_to
from gridwidgets.sliding.board import BoardLike
from gridwidgets.sliding.frame import BLANK
from gridwidgets.sliding.heuristics import heuristic_of, pattern_database
from gridwidgets.sliding.parity import parity
from gridwidgets.sliding.patterns import has_patterns, patterns_for
from gridwidgets.sliding.pictures import board_scene
from gridwidgets.sliding.programs import PROGRAMS, automatic
from gridwidgets.sliding.programs.batches import batches
from gridwidgets.sliding.programs.bounds import finds_shortest
from gridwidgets.sliding.rules import Rules
from gridwidgets.sliding.solution import Solution


class Puzzle(Rules, Problem, Pictured):
    """A board and its goal, in any form that `Board.parse` reads.

    A program sees `start`, `is_goal` and `neighbours`, and reports a route of positions.
    """

    @property
    def obstacle(self) -> str | None:
        found = parity(self.board, self.goal)
        return None if found.solvable else found.explanation

    def program(self, choice: ProgramLike) -> Program:
        if choice == "auto":
            return automatic(self)
        if isinstance(choice, str) and choice not in PROGRAMS:
            names = listed(map(repr, ["auto", *PROGRAMS]), "or")
            raise InputError(
                _("There is no sliding program called {name}. Choose {names}.").format(
                    name=reprlib.repr(choice), names=names
                )
            )
        program = PROGRAMS[choice] if isinstance(choice, str) else super().program(choice)
        if why := program.objects_to(self):
            raise Unsuited(objection_to(program.title, why))
        return program

    def prepare(self, program: Program) -> None:
        heuristic = program.options.get("heuristic")
        if program.search is batches or (heuristic and heuristic_of(heuristic) is pattern_database):
            if not has_patterns(self.frame):
                raise Unsuited(
                    _(
                        "There are pattern databases only for 4 by 4 and for boards of "
                        "up to 12 cells."
                    )
                )
            patterns_for(self.goal)

    def result(self, state: Any, program: Program) -> Solution:
        if not program.trusted and not self._is_route(state):
            raise InputError(
                _(
                    "A solution is the list of positions from the start to the goal. "
                    "{value} is not one."
                ).format(value=reprlib.repr(state))
            )
        moves = [after[before.index(BLANK)] for before, after in pairwise(state)]
        return Solution(self.board, moves, optimal=not moves or finds_shortest(program))

    def picture(self) -> Scene:
        scenes = [board_scene(board, self.goal) for board in (self.board, self.goal)]
        return panels(scenes, [pgettext("position", "Start"), _("Goal")])

    def _is_route(self, state: object) -> bool:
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


PuzzleLike = Puzzle | BoardLike


def as_puzzle(given: PuzzleLike, goal: BoardLike | None = None) -> Puzzle:
    """A puzzle from a puzzle or a board. A goal that is not None replaces the puzzle's own."""
    if isinstance(given, Puzzle):
        return given if goal is None else Puzzle(given.board, goal)
    return Puzzle(given, goal)

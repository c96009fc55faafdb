"""Heuristics racing each other on one board."""

from collections.abc import Iterable

import ipywidgets as w

from gridwidgets.draw.scene import Scene
from gridwidgets.kit.widgets.controls import styled
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.track import Track, labelled
from gridwidgets.language import _
from gridwidgets.search.program import ProgramLike
from gridwidgets.sliding.board import BoardLike
from gridwidgets.sliding.heuristics import Heuristic, heuristic_of, heuristic_title
from gridwidgets.sliding.puzzle import PuzzleLike, as_puzzle
from gridwidgets.sliding.widgets.board import SlidingBoard


class HeuristicRace(Panel):
    """One program, with each heuristic in a lane of its own.

    Args:
        board: A board or a Puzzle, as for `solve`; so is `goal`.
        heuristics: Two or more names or functions.
        program: One that takes a heuristic.
        seconds: Each lane runs for so long, and then may go on.

    Raises:
        InputError: An argument is wrong.
    """

    def __init__(
        self,
        board: PuzzleLike = "867/254/301",
        goal: BoardLike | None = None,
        *,
        heuristics: Iterable[Heuristic | str] = ("misplaced", "manhattan", "linear_conflict"),
        program: ProgramLike = "a_star",
        seconds: float | None = 5,
    ) -> None:
        puzzle = as_puzzle(board, goal)
        chosen = puzzle.program(program)
        guides = map(heuristic_of, [heuristics] if isinstance(heuristics, str) else heuristics)
        lanes = labelled((heuristic_title(h), chosen.using(heuristic=h)) for h in guides)
        self.track = Track(lanes, seconds)
        super().__init__("race")
        self._program = chosen
        self.board = SlidingBoard(puzzle)
        self.on_change(self.board, self.track.load, "puzzle")
        self.arrange(self.notice, styled(w.HBox([self.board, self.track]), "desk"))
        self.track.load(self.board.puzzle)

    @property
    def title(self) -> str:
        return _("Race of the heuristics: {program}").format(program=self._program.title)

    def still(self) -> Scene:
        return self.track.still()

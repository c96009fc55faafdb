"""Heuristics racing each other on one board."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as w

from gridwidgets.pictures.scene import Scene
from gridwidgets.search.program import ProgramLike
from gridwidgets.sliding.heuristics import heuristic_of, heuristic_title
from gridwidgets.sliding.puzzle import as_puzzle
from gridwidgets.widgets.controls import styled
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.sliding.board import SlidingBoard
from gridwidgets.widgets.track import Track, labelled
from gridwidgets.words import sliding as words


class HeuristicRace(Panel):
    """One program, with each heuristic in a lane of its own. They are names or functions."""

    def __init__(
        self,
        board: Any = "867/254/301",
        goal: Any = None,
        *,
        heuristics: Iterable[Any] = ("misplaced", "manhattan", "linear_conflict"),
        program: ProgramLike = "a_star",
        seconds: float | None = 5,
    ) -> None:
        puzzle = as_puzzle(board, goal)
        chosen = puzzle.program(program)
        guides = map(heuristic_of, [heuristics] if isinstance(heuristics, str) else heuristics)
        lanes = labelled((heuristic_title(h), chosen.using(heuristic=h)) for h in guides)
        self.track = Track(lanes, seconds)
        super().__init__("race")
        self._title = f"{words.RACE}: {chosen.title}"
        self.board = SlidingBoard(puzzle)
        self.on_change(self.board, self.track.load, "puzzle")
        self.arrange(self.notice, styled(w.HBox([self.board, self.track]), "desk"))
        self.track.load(puzzle)

    @property
    def title(self) -> str:
        return self._title

    def still(self) -> Scene:
        return self.track.still()

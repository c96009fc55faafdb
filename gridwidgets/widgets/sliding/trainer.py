"""The sliding trainer: a board to set up, and the player beside it."""

from typing import Any

import ipywidgets as w

from gridwidgets.pictures.scene import Scene
from gridwidgets.search.program import ProgramLike, Unsuited
from gridwidgets.sliding import HEURISTICS, PROGRAMS
from gridwidgets.sliding.heuristics import heuristic_of, heuristic_title
from gridwidgets.sliding.puzzle import as_puzzle
from gridwidgets.widgets.controls import row, styled
from gridwidgets.widgets.panel import Panel
from gridwidgets.widgets.player import BUDGET, Player
from gridwidgets.widgets.sliding.board import EXAMPLE, SlidingBoard
from gridwidgets.words import sliding as words
from gridwidgets.words.widgets import PROGRAM


class SlidingTrainer(Panel):
    """The player starts again whenever the board, the program or the heuristic changes."""

    def __init__(
        self,
        board: Any = EXAMPLE,
        goal: Any = None,
        *,
        program: ProgramLike = "a_star",
        heuristic: Any = "manhattan",
        steps: int | None = BUDGET,
        tree: bool = False,
    ) -> None:
        puzzle = as_puzzle(board, goal)
        chosen, guide = puzzle.program(program), heuristic_of(heuristic)
        super().__init__("sliding-trainer")
        programs = dict.fromkeys([*PROGRAMS.values(), chosen])
        heuristics = dict.fromkeys([*HEURISTICS.values(), guide])
        self.program = w.Dropdown(
            options=[(p.title, p) for p in programs], value=chosen, description=PROGRAM
        )
        self.heuristic = w.Dropdown(
            options=[(heuristic_title(h), h) for h in heuristics],
            value=guide,
            description=words.HEURISTIC,
        )
        self.board = SlidingBoard(puzzle)
        self.player = Player(None, steps=steps, tree=tree)
        for control in self.program, self.heuristic:
            self.on_change(control, lambda _: self._reload())
        self.on_change(self.board, lambda _: self._reload(), "puzzle")
        self.arrange(
            row(self.program, self.heuristic),
            self.notice,
            styled(w.HBox([self.board, self.player]), "desk"),
        )
        self._reload()

    @property
    def title(self) -> str:
        return f"{words.TRAINER}: {self.program.value.title}"

    def still(self) -> Scene:
        return self.player.still()

    def _reload(self) -> None:
        program = self.program.value
        self.heuristic.disabled = "heuristic" not in program.options
        if not self.heuristic.disabled:
            program = program.using(heuristic=self.heuristic.value)
        try:
            self.player.load(self.board.puzzle, program)
        except Unsuited as error:
            self.player.unload(str(error), self.board.still())

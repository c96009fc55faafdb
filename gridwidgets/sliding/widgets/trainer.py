"""The sliding trainer: a board to set up, and the player beside it."""

import ipywidgets as w

from gridwidgets.draw.scene import Scene
from gridwidgets.kit.widgets.controls import menu, row, styled
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.player.player import BUDGET, Player
from gridwidgets.language import _
from gridwidgets.search.program import ProgramLike, Unsuited
from gridwidgets.sliding.board import BoardLike
from gridwidgets.sliding.heuristics import HEURISTICS, Heuristic, heuristic_of, heuristic_title
from gridwidgets.sliding.programs import PROGRAMS
from gridwidgets.sliding.puzzle import PuzzleLike, as_puzzle
from gridwidgets.sliding.widgets.board import EXAMPLE, SlidingBoard


class SlidingTrainer(Panel):
    """The player starts again whenever the board, the program or the heuristic changes.

    Args:
        board: A board or a Puzzle, as for `solve`; so are `goal`, `program` and `heuristic`.
        steps: The player stops after so many steps, and offers to continue.
        tree: Start with the search tree in place of the code.

    Raises:
        InputError: An argument is wrong, or the program cannot take this board.
    """

    def __init__(
        self,
        board: PuzzleLike = EXAMPLE,
        goal: BoardLike | None = None,
        *,
        program: ProgramLike = "a_star",
        heuristic: Heuristic | str = "manhattan",
        steps: int | None = BUDGET,
        tree: bool = False,
    ) -> None:
        puzzle = as_puzzle(board, goal)
        chosen, guide = puzzle.program(program), heuristic_of(heuristic)
        super().__init__("sliding-trainer")
        programs = dict.fromkeys([*PROGRAMS.values(), chosen])
        heuristics = dict.fromkeys([*HEURISTICS.values(), guide])
        self.program = menu(_("Program"), [(p.title, p) for p in programs], value=chosen)
        self.heuristic = menu(
            _("Heuristic"), [(heuristic_title(h), h) for h in heuristics], value=guide
        )
        self.board = SlidingBoard(puzzle)
        self.player = Player(None, steps=steps, tree=tree)
        for control in self.program, self.heuristic:
            self.on_change(control, lambda __: self._reload())
        self.on_change(self.board, lambda __: self._reload(), "puzzle")
        self.arrange(
            row(self.program, self.heuristic),
            self.notice,
            styled(w.HBox([self.board, self.player]), "desk"),
        )
        self._reload()

    @property
    def title(self) -> str:
        return _("Sliding-puzzle trainer: {program}").format(program=self.program.value.title)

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

"""A board to play on."""

from functools import partial
from time import perf_counter

import ipywidgets as w
import traitlets

from gridwidgets.draw.scene import Scene
from gridwidgets.grid import Cell
from gridwidgets.kit.widgets.controls import note, pair, row, set_visible, styled
from gridwidgets.kit.widgets.panel import Panel
from gridwidgets.kit.widgets.pen import Pen
from gridwidgets.kit.widgets.playback import REST_SECONDS, SLICE_SECONDS
from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.language import _, ngettext, pgettext
from gridwidgets.sliding.board import Board, BoardLike
from gridwidgets.sliding.coach import Coach
from gridwidgets.sliding.frame import BLANK, tile_slid
from gridwidgets.sliding.parity import parity
from gridwidgets.sliding.pictures import arrow_to, board_scene
from gridwidgets.sliding.programs.views import FRAME_SECONDS, SLIDE_SHARES
from gridwidgets.sliding.puzzle import Puzzle, PuzzleLike, as_puzzle
from gridwidgets.sliding.solution import Solution
from gridwidgets.sliding.widgets.setup import Setup

EXAMPLE = "413/726/580"


class SlidingBoard(Panel):
    """A board to play on. `value` is the board as it now stands, and `puzzle` has its goal too.

    Args:
        board: A board or a Puzzle, as for `solve`; so is `goal`.
        editing: Start with clicks that swap tiles, and do not slide them.

    Raises:
        InputError: The board or the goal cannot be read.
    """

    value = traitlets.Instance(Board, read_only=True)
    puzzle = traitlets.Instance(Puzzle, read_only=True)

    def __init__(
        self, board: PuzzleLike = EXAMPLE, goal: BoardLike | None = None, *, editing: bool = False
    ) -> None:
        puzzle = as_puzzle(board, goal)
        super().__init__("sliding-board")
        self._film: list[Scene] = []
        self._picked: int | None = None  # the first tile of a swap
        self._projector, self._thinker = self.ticker(self._project), self.ticker(self._think)
        self.surface = Surface(280, 220, "pickable")
        Pen(self.surface, self.guarded(self._click))
        self.status = styled(w.HTML(), "status")
        self.undo_button = self.button(_("Undo"), self.undo, "undo")
        self.restart_button = self.button(_("Restart"), lambda: self._begin(self.history[0]))
        self.hint_button = self.button(_("Hint"), self.hint, "lightbulb-o")
        self.edit_button = w.ToggleButton(
            editing,
            description=_("Edit"),
            tooltip=_("Click two tiles to lift them out and swap them"),
        )
        self.on_change(self.edit_button, lambda __: self._changed())
        self.tile_buttons = [
            styled(self.button("", partial(self._slide_nth, n)), "tile") for n in range(4)
        ]
        self.setup = Setup(self, self.load)
        tools = row(self.undo_button, self.restart_button, self.hint_button, self.edit_button)
        tiles = row(
            w.Label(pgettext("before the tiles that can move", "Slide")), *self.tile_buttons
        )
        beside = self.status, styled(tools, "tools"), tiles, *self.setup.lines, self.notice
        self.arrange(pair(self.surface, *beside))
        self.load(puzzle)

    @property
    def title(self) -> str:
        return _("A board to play on")

    @property
    def moves(self) -> int:
        return len(self.history) - 1

    def still(self) -> Scene:
        return board_scene(self.value, self._coach.goal)

    def load(self, board: PuzzleLike, goal: BoardLike | None = None) -> None:
        puzzle = as_puzzle(board, goal)
        self._coach = Coach(puzzle.goal)
        self._begin(puzzle.board)

    def slide(self, tile: int) -> None:
        before = self.value
        self.history.append(before.slide(tile))
        self._changed(slid_from=before)

    def undo(self) -> None:
        if self.moves:
            self._changed(slid_from=self.history.pop())

    def hint(self) -> None:
        self._hinting = True
        self._thinker.start()

    def _slide_nth(self, index: int) -> None:
        for tile in self.value.movable[index : index + 1]:
            self.slide(tile)

    def _begin(self, board: Board) -> None:
        self.history = [board]
        self._changed()

    def _click(self, cell: Cell) -> None:
        board = self.value
        if cell not in board.frame.cells:
            return
        tile = board[board.frame.place(cell)]
        if not self.edit_button.value:
            if tile != BLANK:
                self.slide(tile)
        elif self._picked is None:
            self._picked = tile
            self._show()
        else:
            self._begin(board.swap(self._picked, tile))

    def _changed(self, slid_from: Board | None = None) -> None:
        board, goal = self.history[-1], self._coach.goal
        self._hinting = False
        self._picked = None
        self.complain("")
        self._film = []
        if slid_from:
            tile = tile_slid(slid_from.position, board.position)
            self._film = [board_scene(slid_from, goal, sliding=(tile, s)) for s in SLIDE_SHARES]
        self.set_trait("value", board)
        self.set_trait("puzzle", Puzzle(board, goal))
        self.setup.show(self.puzzle)
        self._projector.start()
        self._thinker.start()

    def _project(self) -> float | None:
        if not self._film:
            self._show()
            return None
        self.surface.show(self._film.pop(0))
        return FRAME_SECONDS

    def _think(self) -> float | None:
        """Find the optimum from the start, or the hint that was asked for."""
        board, done = self.value if self._hinting else self.history[0], True
        if not self.puzzle.obstacle and not self.edit_button.value:
            done = self._coach.think(board, perf_counter() + SLICE_SECONDS)
            if done and board != self.history[0]:
                done = self._coach.think(self.history[0], perf_counter() + SLICE_SECONDS)
        self._show_controls()
        if self._hinting and board in self._coach.plans:
            self._show()
        return None if done else REST_SECONDS

    def _show(self) -> None:
        board, plan = self.value, self._coach.plans.get(self.value)
        hinted = plan.moves[:1] if plan and self._hinting else []
        lit = hinted if self._picked is None else [self._picked]
        arrows = arrow_to(board, hinted[0], board.position.index(BLANK)) if hinted else []
        self.surface.show(board_scene(board, self._coach.goal, lit=lit).plus(arrows))

    def _show_controls(self) -> None:
        board, editing = self.value, self.edit_button.value
        self.status.value = self._status()
        self.undo_button.disabled = self.restart_button.disabled = not self.moves
        self.hint_button.disabled = (
            editing or board == self.puzzle.goal or bool(self.puzzle.obstacle)
        )
        for index, button in enumerate(self.tile_buttons):
            set_visible(button, index < len(board.movable))
            label = "".join(map(str, board.movable[index : index + 1]))
            button.description, button.tooltip = label, _("Slide {tile}").format(tile=label)

    def _status(self) -> str:
        board, coach, made = self.value, self._coach, self.moves
        found = parity(board, coach.goal)
        if self.edit_button.value or not found.solvable:
            heading = _("Solvable") if found.solvable else _("Unsolvable")
            advice = _("Click two tiles to swap them.") if self.edit_button.value else ""
            text = f"{found.explanation} {advice}"
            return note(text, "good" if found.solvable else "warn", heading)
        best = coach.plans.get(self.history[0])
        fewest = len(best.moves) if best and best.optimal else coach.at_least(self.history[0])
        text = (
            _("The fewest possible is {moves:,}.")
            if best and best.optimal
            else _("The fewest possible is at least {moves:,}.")
        ).format(moves=fewest)
        if board == coach.goal and not self.moves:
            return note(_("This is the goal. Press Shuffle."))
        if board == coach.goal:
            text = _("Nobody can do better.") if self.moves == fewest else text
            return note(
                text,
                "good",
                ngettext("Solved in {moves:,} move!", "Solved in {moves:,} moves!", made).format(
                    moves=made
                ),
            )
        if self._hinting and (plan := coach.plans.get(board)):
            text = _hint(plan)
        elif self._hinting:
            text = _("Thinking…")
        elif not self.moves:
            text += " " + _("Click a tile next to the blank.")
        return note(
            text,
            heading=ngettext("{moves:,} move made", "{moves:,} moves made", made).format(
                moves=made
            ),
        )


def _hint(plan: Solution) -> str:
    tile, moves = plan.moves[0], len(plan.moves)
    if plan.optimal:
        return ngettext(
            "Slide {tile}. From here the shortest way takes {moves:,} move.",
            "Slide {tile}. From here the shortest way takes {moves:,} moves.",
            moves,
        ).format(tile=tile, moves=moves)
    return ngettext(
        "Slide {tile}. From here the hand method takes {moves:,} move; there may be a shorter way.",
        "Slide {tile}. From here the hand method takes {moves:,} moves; "
        "there may be a shorter way.",
        moves,
    ).format(tile=tile, moves=moves)

"""The controls that choose a board: a shuffle, a size, or the board and its goal as text."""

from collections.abc import Callable

import ipywidgets as w

from gridwidgets.errors import InputError
from gridwidgets.sliding import Board, Puzzle, distance_table, shuffled
from gridwidgets.sliding.distances import MOST_CELLS
from gridwidgets.sliding.frame import SIDES
from gridwidgets.sliding.shuffling import MOST_MOVES
from gridwidgets.widgets.controls import number_box, row, styled
from gridwidgets.widgets.panel import Panel
from gridwidgets.words import sliding as words
from gridwidgets.words.widgets import COLUMNS, ROWS

SHUFFLE_SECONDS = 10


class Setup:
    """It hands each chosen puzzle to `load`, and its errors to the panel."""

    def __init__(self, panel: Panel, load: Callable[[Puzzle], None]) -> None:
        self._panel, self._load = panel, load
        self.shuffle_button = panel.button(words.SHUFFLE, self.shuffle, "random")
        self.distance = number_box(words.DISTANCE, 12, MOST_MOVES)
        self.distance.tooltip = words.DISTANCE_TIP
        self.rows, self.columns = (
            w.Dropdown(options=SIDES, description=d) for d in (ROWS, COLUMNS)
        )
        self.board, self.goal = (
            styled(w.Text(description=label, continuous_update=False), "text")
            for label in (words.BOARD_BOX, words.GOAL_BOX)
        )
        for side in self.rows, self.columns:
            panel.on_change(side, lambda _: self._resize())
        for box in self.board, self.goal:
            panel.on_change(box, lambda _: self._read())
        self.lines = [
            row(self.shuffle_button, self.distance, w.Label(words.DISTANCE_UNIT)),
            row(self.rows, self.columns),
            self.board,
            self.goal,
        ]

    def show(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        with self._panel.setting():
            self.rows.value, self.columns.value = puzzle.frame.rows, puzzle.frame.columns
            self.board.value, self.goal.value = puzzle.board.line, puzzle.goal.line

    def shuffle(self) -> None:
        goal = self._puzzle.goal
        self._load(Puzzle(shuffled(self.distance.value, goal, seconds=SHUFFLE_SECONDS), goal))

    def _resize(self) -> None:
        goal, distance = Board.ordered(self.rows.value, self.columns.value), self.distance.value
        if len(goal) <= MOST_CELLS:
            distance = min(distance, len(distance_table(goal).levels) - 1)
        self._load(Puzzle(goal))
        self.distance.value = distance
        self.shuffle()

    def _read(self) -> None:
        try:
            board, goal = Board.parse(self.board.value), self.goal.value.strip() or None
            if board.frame is not self._puzzle.frame and goal == self._puzzle.goal.line:
                goal = None  # a board of a new size cannot keep the old goal
            puzzle = Puzzle(board, goal)
        except InputError as error:
            raise InputError(words.BOARD_KEPT.format(error=error)) from None
        self._load(puzzle)

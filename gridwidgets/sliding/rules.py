"""A board and its goal: all that a program needs to know."""

from gridwidgets.search.routes import Estimate
from gridwidgets.sliding.board import Board, BoardLike, with_goal
from gridwidgets.sliding.frame import Position
from gridwidgets.sliding.heuristics import Heuristic, estimator


class Rules:
    def __init__(self, board: BoardLike, goal: BoardLike | None = None) -> None:
        self.board, self.goal = with_goal(board, goal)
        self.frame, self.start = self.board.frame, self.board.position
        self.neighbours = self.frame.neighbours

    def is_goal(self, position: Position) -> bool:
        return position == self.goal.position

    def estimator(self, heuristic: Heuristic | str) -> Estimate:
        return estimator(heuristic, self.goal)

    def board_at(self, position: Position) -> Board:
        return Board.at(position, self.frame)

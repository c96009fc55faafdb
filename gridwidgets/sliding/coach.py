"""Advice for someone playing, worked out a slice of time at a time."""

from gridwidgets.search import Run
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.heuristics import linear_conflict
from gridwidgets.sliding.patterns import has_patterns
from gridwidgets.sliding.programs.bounds import proved_bound
from gridwidgets.sliding.puzzle import Puzzle
from gridwidgets.sliding.solution import Solution
from gridwidgets.sliding.solving import solve

STEPS = 20_000  # to spend on a shortest solution, before settling for the hand method


class Coach:
    """It keeps to a plan for as long as the player does, so that hints never go in circles."""

    def __init__(self, goal: Board) -> None:
        self.goal = goal
        self.plans: dict[Board, Solution] = {}
        self._bounds: dict[Board, int] = {}
        self._run: Run | None = None

    def at_least(self, board: Board) -> int:
        return self._bounds.get(board, linear_conflict(board, self.goal))

    def think(self, board: Board, deadline: float) -> bool:
        """True once there is a plan for this board, which must be solvable."""
        if board in self.plans:
            return True
        if self._run is None or self._run.puzzle.board != board:
            puzzle = Puzzle(board, self.goal)
            if has_patterns(board.frame):
                self._run = Run(puzzle)
            else:
                self._run = Run(puzzle, "ida_star", heuristic=linear_conflict)
        run = self._run
        run.pull(STEPS - run.position, deadline)
        if not run.results:
            self._bounds[board] = proved_bound(run)
            if run.position < STEPS:
                return False
        plan = run.results[0] if run.results else solve(board, self.goal, program="by_hand")
        for made, later in enumerate(plan.boards):
            self.plans[later] = Solution(later, plan.moves[made:], plan.optimal)
        self._run = None
        return True

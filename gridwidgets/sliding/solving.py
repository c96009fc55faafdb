"""The front door: a board in, its solution out."""

from typing import Any

from gridwidgets.errors import Stopped
from gridwidgets.search import Run
from gridwidgets.search.clock import checked_seconds
from gridwidgets.search.program import ProgramLike
from gridwidgets.sliding.heuristics import linear_conflict
from gridwidgets.sliding.parity import Unsolvable
from gridwidgets.sliding.programs import PROGRAMS, finds_shortest
from gridwidgets.sliding.puzzle import as_puzzle
from gridwidgets.sliding.solution import Solution
from gridwidgets.words import many
from gridwidgets.words import sliding as words


def solve(
    board: Any,
    goal: Any = None,
    *,
    program: ProgramLike = "auto",
    heuristic: Any = None,
    steps: int | None = None,
    seconds: float | None = 30,
) -> Solution:
    """Slide a board into its goal, which by default is 1, 2, 3, ... with the blank last.

    Left to choose, it finds a shortest solution on 4 by 4 and on boards of up to 12 cells, and
    uses the hand method on the others. A heuristic without a program means A*.

    Raises Unsolvable at once, or Stopped when `steps`, `seconds` or the memory runs out.

    >>> solution = solve("123/405/786")
    >>> solution.moves, solution.optimal
    ([5, 6], True)
    """
    options = {} if heuristic is None else {"heuristic": heuristic}
    program = "a_star" if options and program == "auto" else program
    run = Run(as_puzzle(board, goal), program, **options)
    if run.obstacle:
        raise Unsolvable(run.obstacle)
    if run.program is PROGRAMS["table"] and steps is None and checked_seconds(seconds):
        # Minding a budget would take longer than the whole walk.
        *_, (_, route) = run.program.search(run.puzzle)
        run.results.append(run.puzzle.result(route, run.program))
    elif not run.advance(steps, seconds, limit=1).results:
        bound = proved_bound(run)
        why = words.WHY_STOPPED.get(run.status, words.OUT_OF_BUDGET)
        facts = {"steps": many(run.position, "step"), "moves": many(bound, "move")}
        raise Stopped(words.STOPPED.format(title=run.program.title, why=why, **facts), bound)
    solution: Solution = run.results[0]
    return solution


def proved_bound(run: Run) -> int:
    """The number of moves that an unfinished run has shown to be needed, at least."""
    puzzle, proved = run.puzzle, 0
    if run.latest and finds_shortest(run.program):
        match run.latest:
            case "slide", (left, *_):
                proved = left + run.position
            case _, (_, int(bound)):
                proved = bound
            case "add", (child, _):
                proved = child.parent.f
            case "expand" | "seen" | "overtaken", (node, *_):
                proved = node.f
    least = linear_conflict(puzzle.board, puzzle.goal)
    # Every solution of a board is even, or every one is odd.
    return max(least, proved + (proved - least) % 2)

"""The front door: a board in, its solution out."""

from gridwidgets.errors import Stopped
from gridwidgets.language import ngettext
from gridwidgets.search import Run, Status
from gridwidgets.search.clock import checked_seconds
from gridwidgets.search.program import ProgramLike
from gridwidgets.sliding.board import BoardLike
from gridwidgets.sliding.heuristics import Heuristic
from gridwidgets.sliding.parity import Unsolvable
from gridwidgets.sliding.programs import PROGRAMS
from gridwidgets.sliding.programs.bounds import proved_bound, still_needed
from gridwidgets.sliding.puzzle import PuzzleLike, as_puzzle
from gridwidgets.sliding.solution import Solution


def solve(
    board: PuzzleLike,
    goal: BoardLike | None = None,
    *,
    program: ProgramLike = "auto",
    heuristic: Heuristic | str | None = None,
    steps: int | None = None,
    seconds: float | None = 30,
) -> Solution:
    """Slide a board into its goal.

    Args:
        board: Anything that `Board.parse` reads, or a Puzzle.
        goal: By default 1, 2, 3, ... with the blank last.
        program: Left to choose, it finds a shortest solution on 4 by 4 and on boards of up to 12
            cells, and uses the hand method on the others.
        heuristic: A name in HEURISTICS, or a function of a board and the goal. Without a program
            it means A*.
        steps: Stop after so many steps.
        seconds: Stop after so long. None lifts either bound.

    Raises:
        InputError: An argument is wrong, or the program cannot take this board.
        Unsolvable: Parity rules out any solution. This comes before any search.
        Stopped: The budget or the memory ran out. Its `at_least` is the moves proved necessary.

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
        raise Stopped(f"{_why_stopped(run)} {still_needed(bound)}", bound)
    solution: Solution = run.results[0]
    return solution


def _why_stopped(run: Run) -> str:
    title, steps = run.program.title, run.position
    match run.status:
        case Status.OUT_OF_MEMORY:
            return ngettext(
                "{title} filled the memory that it is allowed after {steps:,} step.",
                "{title} filled the memory that it is allowed after {steps:,} steps.",
                steps,
            ).format(title=title, steps=steps)
        case Status.INTERRUPTED:
            return ngettext(
                "{title} was interrupted after {steps:,} step.",
                "{title} was interrupted after {steps:,} steps.",
                steps,
            ).format(title=title, steps=steps)
        case Status.FINISHED:
            return ngettext(
                "{title} gave up after {steps:,} step.",
                "{title} gave up after {steps:,} steps.",
                steps,
            ).format(title=title, steps=steps)
    return ngettext(
        "{title} ran out of budget after {steps:,} step.",
        "{title} ran out of budget after {steps:,} steps.",
        steps,
    ).format(title=title, steps=steps)

"""What a run proves about the length of a solution."""

from gridwidgets.language import ngettext
from gridwidgets.search import Program, Run
from gridwidgets.sliding.heuristics import (
    HEURISTICS,
    heuristic_of,
    linear_conflict,
)
from gridwidgets.sliding.programs.batches import batches
from gridwidgets.sliding.programs.searches import a_star, breadth_first, ida_star, table


def finds_shortest(program: Program) -> bool:
    """We cannot vouch for a heuristic of the learner's own."""
    if program.search in (a_star, ida_star):
        return heuristic_of(program.options["heuristic"]) in HEURISTICS.values()
    return program.search in (table, batches, breadth_first)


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


def still_needed(moves: int) -> str:
    return ngettext(
        "The board can be solved, and needs at least {moves:,} move.",
        "The board can be solved, and needs at least {moves:,} moves.",
        moves,
    ).format(moves=moves)

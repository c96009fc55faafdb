"""The sliding programs, and what is known about each."""

from functools import partial

from gridwidgets.kit.views.view import View
from gridwidgets.language import N_, _
from gridwidgets.search import Program
from gridwidgets.sliding.distances import MOST_CELLS
from gridwidgets.sliding.patterns import has_patterns
from gridwidgets.sliding.programs.batches import batches
from gridwidgets.sliding.programs.hand import by_hand
from gridwidgets.sliding.programs.searches import a_star, breadth_first, greedy, ida_star, table
from gridwidgets.sliding.programs.views import (
    BatchesView,
    BestFirstView,
    DeepeningView,
    HandView,
    SlidingView,
    WalkView,
)
from gridwidgets.sliding.rules import Rules

# Measured on the 15-puzzle: a best-first search grows by about 150 bytes a step.
MEMORY = 400_000_000


def _room(puzzle: Rules) -> int:
    return MEMORY // (150 + puzzle.frame.size)


def _only_small(puzzle: Rules) -> str | None:
    return None if puzzle.frame.size <= MOST_CELLS else _("takes only boards of up to 9 cells")


def _only_with_patterns(puzzle: Rules) -> str | None:
    return (
        None if has_patterns(puzzle.frame) else _("takes only 4 by 4 and boards of up to 12 cells")
    )


_program = partial(Program, complete=True, trusted=True)

PROGRAMS = {
    program.name: program
    for program in [
        _program(by_hand, N_("The hand method"), view=HandView),
        _program(breadth_first, N_("Breadth-first search"), room=_room, view=BestFirstView),
        _program(greedy, N_("Greedy search"), room=_room, view=BestFirstView),
        _program(a_star, N_("A*"), room=_room, view=BestFirstView),
        _program(ida_star, N_("IDA*"), view=DeepeningView),
        _program(table, N_("The distance table"), objection=_only_small, view=WalkView),
        _program(batches, N_("IDA* in batches"), objection=_only_with_patterns, view=BatchesView),
    ]
}


def automatic(puzzle: Rules) -> Program:
    """The quickest program that finds a shortest solution, or else the hand method."""
    if puzzle.frame.size <= MOST_CELLS:
        return PROGRAMS["table"]
    return PROGRAMS["batches" if has_patterns(puzzle.frame) else "by_hand"]


def sliding_view(program: Program) -> type[View]:
    """One of our searches keeps its view when it is given bare, or under another title."""
    views = (ours.view for ours in PROGRAMS.values() if ours.search is program.search)
    return next(views, None) or SlidingView

"""Program 7: for each form of part, sweep a line across the shape, remembering only its edge."""

from gridwidgets.cutting.programs.blocks import block_cuts
from gridwidgets.cutting.programs.sweep.frontiers import Lane, Line, swept, tilings
from gridwidgets.cutting.rules import Rules
from gridwidgets.search import Steps


def sweep(puzzle: Rules, blocks_first: bool = False) -> Steps:
    for parts in block_cuts(puzzle) if blocks_first else ():
        yield "found", parts
    yield from sweep_each_form(puzzle, listing=True)


def sweep_each_form(puzzle: Rules, listing: bool) -> Steps:
    """Every cut has one form of part, so the counts for the forms add up."""
    lane = Lane(puzzle)
    for part, copies in lane.forms():
        if copies is None:
            yield "skip", part
            continue
        yield "form", part
        lines: list[Line] = []
        ways = yield from swept(lane, copies, lines if listing else None)
        if ways:
            yield "counted", (part, ways)
        if ways and listing:
            for parts in tilings(copies, lines):
                yield "found", tuple(map(lane.original, parts))

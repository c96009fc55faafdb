"""Program 4A: follow the scissors along one line, from the outside to the outside."""

from typing import NamedTuple

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import is_connected
from gridwidgets.grid.bits import count
from gridwidgets.grid.edges import OUTSIDE, Edge, EdgeMap, Place, gaps
from gridwidgets.language import _
from gridwidgets.search import Steps


class Trail(NamedTuple):
    edges: tuple[Edge, ...]
    place: Place  # where the scissors are


def line(puzzle: Rules) -> Steps:
    """Try every simple line across the shape."""
    paper = EdgeMap(puzzle.grid, open_holes=False)
    yield from round_trips(puzzle, paper, OUTSIDE, OUTSIDE)


def round_trips(puzzle: Rules, paper: EdgeMap, home: Place, seen: Place) -> Steps:
    """Cut from home back to home, never entering a place twice."""
    stack = [(Trail((), home), seen)]
    while stack:
        trail, seen = stack.pop()
        edges, place = trail
        if edges and place == home:
            yield from judge(puzzle, paper, trail)
            continue
        onward = [
            (Trail((*edges, edge), there), seen | there)
            for edge, there in paper.ways[place].items()
            # Of a trip's two directions, keep the one that ends on the later edge.
            if not there & seen or (there == home and (edge,) > edges)
        ]
        stack += reversed(onward)
        if onward:
            yield "snip", trail
        else:
            yield "trapped", trail


def judge(puzzle: Rules, paper: EdgeMap, trail: Trail) -> Steps:
    """The shape has fallen apart. Is it a cut?"""
    parts = tuple(paper.pieces(sum(trail.edges)))
    if len(parts) != 2 or count(parts[0]) != puzzle.size:
        yield "unequal", (trail, parts)
    elif not puzzle.grid.copies(parts[0], parts[1], puzzle.flips):
        yield "unlike", (trail, parts)
    elif not puzzle.is_fair(parts[0]):
        yield "unfair", (trail, parts)
    else:
        yield "found", parts


def only_halves(puzzle: Rules) -> str | None:
    return (
        None if puzzle.parts == 2 and puzzle.connected else _("cuts only into two connected parts")
    )


def one_line_is_enough(puzzle: Rules) -> bool:
    """Is the shape in one piece, with no hole?"""
    cells = puzzle.shape.cells
    return is_connected(cells) and len(gaps(cells)) == 1

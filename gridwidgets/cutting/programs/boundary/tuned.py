"""Program 4B: follow the scissors round the whole boundary between two connected halves.

Count the outside as one place, and each hole as one place. Then the edges between two connected
halves always make one round trip that enters no place twice: through holes, the boundary is in
several pieces; without the outside, it is a loop.
"""

from gridwidgets.cutting.programs.line.tuned import Trail, judge, round_trips
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import is_connected
from gridwidgets.grid.edges import OUTSIDE, EdgeMap
from gridwidgets.search import Steps


def boundary(puzzle: Rules, loops: bool = True) -> Steps:
    """Try every round trip, jumping across holes."""
    paper = EdgeMap(puzzle.grid, open_holes=True)
    if not is_connected(puzzle.shape.cells):  # any snip would make three pieces
        yield from judge(puzzle, paper, Trail((), OUTSIDE))
        return
    done = 0
    for home in sorted(paper.ways) if loops else [OUTSIDE]:
        done |= home  # trips through an earlier home have all been tried
        yield from round_trips(puzzle, paper, home, done)

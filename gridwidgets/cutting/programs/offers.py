"""The motions that are worth offering to a search, and the cells that are hardest to cover."""

from collections.abc import Generator

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import Motion
from gridwidgets.grid.bits import Mask, count, each
from gridwidgets.grid.moves import Move

WIDEST_LOOK = 8  # steps
MOST_AT_ONCE = 200  # cells; a larger shape takes a step for each position, so that it can pause
QUARTER_TURNS = 1, 3  # their positions


def tightest(puzzle: Rules, cells: Mask, empty: Mask) -> Mask:
    """Of these cells, the one with the least empty room within a short walk."""
    grid, steps = puzzle.grid, min(WIDEST_LOOK, round(1.5 * puzzle.size**0.5))
    corners = cells & grid.corners(empty) or grid.corners(cells)
    return min(each(corners), key=lambda cell: count(grid.near(cell, empty, steps)))


def roomy_moves(puzzle: Rules, anchor: Mask) -> Generator[tuple[str, int], None, list[Move]]:
    """The motions that could carry the part that holds `anchor` onto another part.

    The more of the shape a motion keeps inside, the earlier it comes, so symmetries are first.
    """
    grid, size, moves = puzzle.grid, puzzle.size, []
    room = grid.near(anchor, grid.whole, size - 1) if puzzle.connected else grid.whole
    row, column = grid.cell(anchor)
    for position in range(8 if puzzle.flips else 4):
        # It is quicker to ask how the other part moves back, since that gives the domain.
        undo = Motion(position).inverse
        turning = grid.turnings[undo.position]
        for r, c in turning.cells:
            inside = turning.shadow(row - r, column - c) & grid.whole
            if count(domain := inside & room) < size:
                continue
            motion = Motion(undo.position, row - r, column - c).inverse
            if puzzle.parts == 2:
                move = Move(grid, motion)
                if move.range | domain == grid.whole and not _makes_rings(puzzle, move):
                    moves.append((count(inside), move))
                continue
            if puzzle.connected and count(domain := grid.near(anchor, domain, size - 1)) < size:
                continue
            moves.append((count(inside), Move(grid, motion, domain)))
        if len(puzzle.shape) > MOST_AT_ONCE:
            yield "offers", len(moves)
    moves.sort(key=lambda ranked: -ranked[0])
    offers = [move for _, move in moves if move(anchor) != anchor]
    yield "offers", len(offers)
    return offers


def _makes_rings(puzzle: Rules, move: Move) -> bool:
    """Under the shape's own quarter turn both halves would have to be rings round the centre."""
    is_symmetry = move.domain == puzzle.grid.whole
    return puzzle.connected and is_symmetry and move.motion.position in QUARTER_TURNS

"""What a symmetry of the shape does to a set of motions."""

from collections.abc import Iterable, Iterator

from gridwidgets.cutting.programs.packets import Moves
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import Cell, Motion
from gridwidgets.grid.bits import Mask, first

STAY = Motion(0)


def earlier_twin(puzzle: Rules, moves: Moves, region: Mask) -> Motion | None:
    """A symmetry that carries every cut of this set to a cut of an earlier set."""
    if len(puzzle.shape.symmetries) == 1:
        return None
    start, bases = puzzle.grid.cell(first(puzzle.grid.whole)), puzzle.grid.cells(region)
    motions = [STAY, *(move.motion for move in moves)]
    here = _rank(motions, start)
    for symmetry in puzzle.shape.symmetries[1:]:
        twins = _twins(motions, symmetry, start, bases)
        if max((_rank(twin, start) for twin in twins), default=here) < here:
            return symmetry
    return None


def _twins(
    motions: list[Motion], symmetry: Motion, start: Cell, bases: frozenset[Cell]
) -> Iterator[list[Motion]]:
    """The motions of the moved cut, seen from the part that now holds the first cell.

    Which part that is depends on the cut, so there is a twin for each one that it could be.
    """
    moved = [symmetry.after(motion) for motion in motions]
    for new_a in moved:
        back = new_a.inverse
        if back(start) in bases:
            yield [motion.after(back) for motion in moved]


def _rank(motions: Iterable[Motion], start: Cell) -> list[tuple[Cell, int]]:
    """Sets are searched in this order."""
    return sorted([(motion(start), motion.position) for motion in motions])

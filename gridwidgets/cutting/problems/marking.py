"""Marks that leave a shape with exactly one cut."""

from itertools import takewhile
from random import Random

from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.problems.building import seeded
from gridwidgets.cutting.puzzle import PuzzleLike, as_puzzle
from gridwidgets.cutting.solving import cut
from gridwidgets.errors import InputError, Stopped
from gridwidgets.grid import Cell, Shape
from gridwidgets.language import _
from gridwidgets.search.clock import Countdown

KINDS = "ox+abcdefghijkmnpqrstuvwyz"
RIVALS = 1_500  # cuts looked at in one round
TRIES = 300


def add_marks(
    shape: PuzzleLike,
    parts: int | None = None,
    seed: int | None = None,
    *,
    flips: bool | None = None,
    seconds: float | None = 30,
) -> Shape:
    """Add one kind of mark at a time, one in each part, until a complete search finds one cut.

    Args:
        shape: A shape or a Puzzle, as for `cut`; so are `parts` and `flips`.
        seed: The same seed gives the same marks.
        seconds: For all the searches together.

    Raises:
        InputError: The puzzle has no cut to begin with.
        Stopped: The time or the free cells ran out.

    >>> cut(add_marks("####/####/####/####", seed=1)).summary
    '1 cut in all.'
    """
    puzzle, random = as_puzzle(shape, parts, flips), seeded(seed)
    clock = Countdown(seconds)
    for kind in [*(kind for kind in KINDS if kind not in puzzle.shares), None]:
        result = cut(puzzle, limit=RIVALS, seconds=clock.left)
        if result.complete and not result.cuts:
            raise InputError(
                _("Marks can only take cuts away, and this puzzle has none. {summary}").format(
                    summary=result.summary
                )
            )
        if result.complete and len(result.cuts) == 1:
            return puzzle.shape
        cut_short = not result.complete and len(result.cuts) < RIVALS
        cells = None if cut_short else _most_telling(result.cuts, random, clock)
        if cells is None:
            raise Stopped(
                _("No marks were found that leave just one cut. {summary}").format(
                    summary=result.summary
                )
            )
        if not kind or not cells:
            break
        marked = Shape(puzzle.shape.cells, {**puzzle.shape.marks, **dict.fromkeys(cells, kind)})
        puzzle = as_puzzle(marked, puzzle.parts, puzzle.flips, puzzle.connected)
    raise Stopped(_("Every cell was used before the marks left just one cut. Try another seed."))


def _most_telling(cuts: list[Cut], random: Random, clock: Countdown) -> list[Cell] | None:
    """Of some random ways to mark each part of one cut, the way that the fewest cuts survive.

    None if the time ran out, since the best so far would differ from one machine to another.
    """
    in_time = takewhile(lambda found: clock.left, cuts)
    owners = [{cell: n for n, part in enumerate(found) for cell in part} for found in in_time]
    best, fewest = list[Cell](), len(cuts) + 1
    for __ in range(TRIES):
        if not clock.left:
            return None
        target = random.choice(cuts)
        free = [sorted(part.difference(target.shape.marks)) for part in target]
        if all(free):
            cells = list(map(random.choice, free))
            left = sum(len({owner[cell] for cell in cells}) == len(cells) for owner in owners)
            if left < fewest:
                best, fewest = cells, left
        if fewest == 1:
            break
    return best

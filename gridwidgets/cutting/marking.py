"""Marks that leave a shape with exactly one cut."""

from random import Random
from typing import Any

from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.making import seeded
from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.cutting.solving import cut
from gridwidgets.errors import InputError, Stopped
from gridwidgets.grid import Cell, Shape
from gridwidgets.search.clock import Countdown
from gridwidgets.words import teaching as words

KINDS = "ox+abcdefghijkmnpqrstuvwyz"
RIVALS = 1_500  # cuts looked at in one round
TRIES = 300


def add_marks(
    shape: Any,
    parts: int | None = None,
    seed: int | None = None,
    *,
    flips: bool | None = None,
    seconds: float | None = 30,
) -> Shape:
    """Add one kind of mark at a time, one in each part, until a complete search finds one cut.

    >>> cut(add_marks("####/####/####/####", seed=1)).summary
    '1 cut in all.'
    """
    puzzle, random = as_puzzle(shape, parts, flips), seeded(seed)
    clock = Countdown(seconds)
    for kind in [*(kind for kind in KINDS if kind not in puzzle.shares), None]:
        result = cut(puzzle, limit=RIVALS, seconds=clock.left)
        if result.complete and not result.cuts:
            raise InputError(words.NOTHING_TO_MARK.format(summary=result.summary))
        if result.complete and len(result.cuts) == 1:
            return puzzle.shape
        if not result.complete and len(result.cuts) < RIVALS:
            raise Stopped(words.MARKS_STOPPED.format(summary=result.summary))
        if not kind or not (cells := _most_telling(result.cuts, random)):
            break
        marked = Shape(puzzle.shape.cells, {**puzzle.shape.marks, **dict.fromkeys(cells, kind)})
        puzzle = as_puzzle(marked, puzzle.parts, puzzle.flips, puzzle.connected)
    raise Stopped(words.NO_CELLS_LEFT)


def _most_telling(cuts: list[Cut], random: Random) -> list[Cell]:
    """Of some random ways to mark each part of one cut, the way that the fewest cuts survive."""
    owners = [{cell: n for n, part in enumerate(found) for cell in part} for found in cuts]
    best, fewest = list[Cell](), len(cuts) + 1
    for _ in range(TRIES):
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

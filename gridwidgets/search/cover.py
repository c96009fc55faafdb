"""Exact cover: choose pieces that fill a space with no gap and no overlap."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from gridwidgets.grid.bits import Mask, first
from gridwidgets.search.program import Steps

Test = Callable[[Mask], Mask]


def exact_cover(
    space: Mask, pieces: Iterable[Mask], laid: tuple[Mask, ...] = (), pocket: Test | None = None
) -> Steps:
    """Fill the first empty cell in every way that fits."""
    starting_at = by_first_cell(pieces)
    stack = [(laid, space)]
    while stack:
        laid, empty = stack.pop()
        if empty != space:
            yield "lay", laid
        cell = first(empty)
        fits = [p for p in starting_at[cell] if p & empty == p]
        if not empty:
            yield "found", laid
        elif not fits:
            yield "gap", (laid, cell)
        elif pocket and (region := pocket(empty)):
            yield "walled", (laid, region)
        else:
            stack += [((*laid, p), empty - p) for p in fits[::-1]]


def by_first_cell(pieces: Iterable[Mask]) -> dict[Mask, list[Mask]]:
    """A piece that covers the first empty cell and nothing filled must start there."""
    starting_at = defaultdict(list)
    for piece in pieces:
        starting_at[first(piece)].append(piece)
    return starting_at

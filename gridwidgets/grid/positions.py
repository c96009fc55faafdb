"""The eight positions of a set of cells, and congruence."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from gridwidgets.grid.cells import Cell, Cells, normalised


def turned(cells: Iterable[Cell]) -> list[Cell]:
    """A quarter turn clockwise."""
    return [(c, -r) for r, c in cells]


def flipped(cells: Iterable[Cell]) -> list[Cell]:
    """The mirror image: left and right change places."""
    return [(r, -c) for r, c in cells]


def positions(cells: Iterable[Cell], flips: bool = True) -> Iterator[list[Cell]]:
    """Four turns face up, then four turns face down."""
    face_up = list(cells)
    for face in [face_up, flipped(face_up)] if flips else [face_up]:
        for _ in range(4):
            yield face
            face = turned(face)


@lru_cache(maxsize=16)  # a search compares many parts with the same one
def records(cells: Cells, flips: bool = True) -> frozenset[tuple[Cell, ...]]:
    """The normalised list of each position."""
    return frozenset(normalised(position) for position in positions(cells, flips))


def congruent(one: Collection[Cell], other: Collection[Cell], flips: bool = True) -> bool:
    """Can one set of cells be laid exactly on the other?"""
    return normalised(one) in records(frozenset(other), flips)

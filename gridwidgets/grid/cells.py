"""Cells as (row, column) addresses: neighbours, pieces and the normal form."""

from collections.abc import Collection, Iterable

Cell = tuple[int, int]
Cells = frozenset[Cell]


def neighbours(cell: Cell) -> list[Cell]:
    """The four cells that share a side with this one."""
    r, c = cell
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def take_piece(start: Cell, unseen: set[Cell]) -> list[Cell]:
    """Walk from `start` to every cell it can reach, crossing each off."""
    piece = [start]
    for cell in piece:  # the list grows as we walk
        for other in neighbours(cell):
            if other in unseen:
                unseen.remove(other)
                piece.append(other)
    return piece


def is_connected(cells: Iterable[Cell]) -> bool:
    """Does one walk reach every cell?"""
    unseen = set(cells)
    if unseen:
        take_piece(unseen.pop(), unseen)
    return not unseen


def pieces(cells: Iterable[Cell]) -> list[Cells]:
    """The connected pieces, in reading order.

    >>> [len(piece) for piece in pieces([(0, 0), (0, 1), (1, 2)])]
    [2, 1]
    """
    unseen = set(cells)
    found = []
    for cell in sorted(unseen):
        if cell in unseen:
            unseen.remove(cell)
            found.append(frozenset(take_piece(cell, unseen)))
    return found


def corner(cells: Collection[Cell]) -> Cell:
    """The smallest row and the smallest column."""
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def normalised(cells: Collection[Cell]) -> tuple[Cell, ...]:
    """Shift the cells into the top left corner, then sort them."""
    top, left = corner(cells)
    return tuple(sorted([(r - top, c - left) for r, c in cells]))


def extent(cells: Collection[Cell]) -> tuple[int, int]:
    """The rows and columns that a grid starting at (0, 0) needs to hold the cells."""
    rows, columns = zip(*cells, strict=True)
    return max(rows) + 1, max(columns) + 1

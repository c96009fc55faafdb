"""Cells, the eight positions, motions and shapes."""

from gridwidgets.grid.cells import Cell, Cells, is_connected, neighbours, normalised, pieces
from gridwidgets.grid.motions import Motion, motions_between
from gridwidgets.grid.positions import congruent, flipped, positions, turned
from gridwidgets.grid.shape import Shape

__all__ = [
    "Cell",
    "Cells",
    "Motion",
    "Shape",
    "congruent",
    "flipped",
    "is_connected",
    "motions_between",
    "neighbours",
    "normalised",
    "pieces",
    "positions",
    "turned",
]

"""Periodic colourings, and the congruences that any cover by packets must obey.

Colour the grid with a repeating block. A packet's colour vector counts its cells of each colour,
and the vectors of a cover add up to the shape's. If that is impossible modulo a prime, there are
weights for the colours under which every packet adds up to 0 and the shape does not.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from gridwidgets.cutting.programs.packets import Moves
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import Cell
from gridwidgets.grid.bits import Mask, first

PERIODS = (2, 3)
MODULI = (2, 3)

Vector = tuple[int, ...]


class Weighting(NamedTuple):
    period: int
    modulus: int
    weights: Vector  # by colour

    def weight(self, cell: Cell) -> int:
        return self.weights[colour(cell, self.period)]


def colour(cell: Cell, period: int) -> int:
    return cell[0] % period * period + cell[1] % period


def colour_vector(cells: Iterable[Cell], period: int) -> Vector:
    counts = [0] * period**2
    for cell in cells:
        counts[colour(cell, period)] += 1
    return tuple(counts)


@lru_cache(maxsize=4096)
def separating_weights(vectors: frozenset[Vector], total: Vector, modulus: int) -> Vector | None:
    """Weights that make each vector 0 and the total not 0, modulo a prime. Gaussian elimination.

    >>> separating_weights(frozenset([(1, 1)]), total=(4, 1), modulus=2)
    (1, 1)
    """

    def dot(one: Vector, other: Vector) -> int:
        return int(sum(map(mul, one, other))) % modulus

    basis = [tuple(int(i == j) for j in range(len(total))) for i in range(len(total))]
    for vector in sorted(vectors):
        sums = {weights: dot(weights, vector) for weights in basis}
        if pivot := next((weights for weights in basis if sums[weights]), None):
            basis = [
                tuple(
                    (w * sums[pivot] - p * sums[weights]) % modulus
                    for w, p in zip(weights, pivot, strict=True)
                )
                if sums[weights]
                else weights
                for weights in basis
                if weights != pivot
            ]
    return next((weights for weights in basis if dot(weights, total)), None)


class ColourTest:
    def __init__(self, puzzle: Rules) -> None:
        self._grid, cells = puzzle.grid, puzzle.shape.cells
        self._totals = {period: colour_vector(cells, period) for period in PERIODS}
        self._classes = {
            period: [
                puzzle.grid.mask(cell for cell in cells if colour(cell, period) == index)
                for index in range(period**2)
            ]
            for period in PERIODS
        }

    def objection(self, moves: Moves, region: Mask) -> Weighting | None:
        """Weights which prove that the packets based in `region` cannot cover the shape."""
        for period, total in self._totals.items():
            # Motions keep the pattern, so bases of one colour all have the same vector.
            samples = [first(cells & region) for cells in self._classes[period] if cells & region]
            vectors = frozenset(
                colour_vector([base, *(move.motion(base) for move in moves)], period)
                for base in map(self._grid.cell, samples)
            )
            for modulus in MODULI:
                if weights := separating_weights(vectors, total, modulus):
                    return Weighting(period, modulus, weights)
        return None

from itertools import product

import pytest
from hypothesis import given

from gridwidgets.cutting import Shape
from gridwidgets.grid import Motion
from gridwidgets.grid.bits import BitGrid
from gridwidgets.grid.moves import Move
from tests.strategies import cell_sets, motions


@given(cell_sets, motions)
def test_a_move_does_to_masks_what_its_motion_does_to_cells(cells, motion):
    shape = Shape(cells)
    grid = BitGrid(shape.cells)
    move, inside = Move(grid, motion), {cell for cell in shape if motion(cell) in shape}
    assert grid.cells(move.domain) == inside
    assert grid.cells(move(move.domain)) == grid.cells(move.range) == set(map(motion, inside))
    assert move.back(grid.whole) == move.domain


@pytest.mark.parametrize("size", [(1, 40), (40, 2)])
def test_a_move_has_the_right_domain_on_long_thin_shapes(size):
    shape = Shape.rectangle(*size)
    grid = BitGrid(shape.cells)
    for position, target in product(range(8), shape):
        motion = Motion.taking((0, 0), target, position)
        assert grid.cells(Move(grid, motion).domain) == {c for c in shape if motion(c) in shape}

from hypothesis import given

from gridwidgets.cutting import Shape
from gridwidgets.grid import normalised, pieces, positions
from gridwidgets.grid.bits import BitGrid, each
from tests.strategies import cell_sets, shapes


@given(shapes())
def test_masks_have_the_same_regions_as_cells(shape):
    grid = BitGrid(shape.cells)
    assert [grid.cells(region) for region in grid.regions(grid.whole)] == pieces(shape.cells)


@given(shapes())
def test_copies_are_every_placing_and_never_wrap_round_a_row(shape):
    part = max(pieces(shape.cells), key=len)
    part = pieces(sorted(part)[:4])[0]
    grid = BitGrid(shape.cells)
    placings = {
        frozenset((r + y, c + x) for r, c in normalised(position))
        for position in positions(part)
        for y in range(5)
        for x in range(5)
    }
    found = [grid.cells(copy) for copy in grid.copies(grid.mask(part), grid.whole)]
    assert sorted(map(sorted, found)) == sorted(sorted(p) for p in placings if p <= shape.cells)


@given(cell_sets)
def test_only_a_neck_can_split_a_region(cells):
    grid = BitGrid(Shape(cells).cells)
    pieces = len(list(grid.regions(grid.whole)))
    for cell in each(grid.whole - grid.necks(grid.whole)):
        assert len(list(grid.regions(grid.whole - cell))) <= pieces

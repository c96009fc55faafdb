import pytest
from hypothesis import given

from gridwidgets.grid import (
    Shape,
    congruent,
    flipped,
    is_connected,
    motions_between,
    normalised,
    pieces,
    positions,
)
from gridwidgets.grid.bits import BitGrid
from tests.strategies import cell_sets, cells, motions, shapes

ELL = [(0, 0), (1, 0), (2, 0), (2, 1)]


def test_a_shape_without_symmetry_has_eight_positions_and_four_face_up():
    assert len({normalised(p) for p in positions(ELL)}) == 8
    assert len({normalised(p) for p in positions(ELL, flips=False)}) == 4


def test_a_mirror_image_is_congruent_only_with_flips():
    assert congruent(ELL, flipped(ELL))
    assert not congruent(ELL, flipped(ELL), flips=False)


def test_cells_that_touch_at_a_corner_are_apart():
    assert not is_connected([(0, 0), (1, 1)])
    assert pieces([(1, 1), (0, 0)]) == [{(0, 0)}, {(1, 1)}]


@given(cell_sets, motions)
def test_a_motion_can_be_recovered_from_its_image(part, motion):
    image = set(map(motion, part))
    assert congruent(part, image)
    assert motion in set(motions_between(part, image))


@given(motions, cells)
def test_a_motion_carried_out_in_full_ends_at_the_image(motion, cell):
    assert motion.partway(cell, 0) == pytest.approx(cell)
    assert motion.partway(cell, 1) == pytest.approx(motion(cell))


@given(motions)
def test_the_centre_stays_and_the_mirror_line_only_slides(motion):
    if motion.kind == "turn":
        assert motion(motion.centre) == motion.centre
    if motion.flips:
        for far in (0, 3):
            point = [c + far * a for c, a in zip(motion.centre, motion.axis, strict=True)]
            assert list(motion(point)) == [p + s for p, s in zip(point, motion.slide, strict=True)]


@pytest.mark.parametrize(
    ("rows", "count"), [("##/##", 8), ("###/###", 4), ("o#/##", 2), ("ox/##", 1), ("##./.##", 2)]
)
def test_only_symmetries_that_keep_the_marks_count(rows, count):
    assert len(Shape.parse(f"../{rows}").symmetries) == count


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

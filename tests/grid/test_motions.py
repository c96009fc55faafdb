import pytest
from hypothesis import given

from gridwidgets.grid import congruent, motions_between
from tests.strategies import cell_sets, cells, motions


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


@given(motions, motions, cells)
def test_motions_compose_and_invert(one, other, cell):
    assert one.after(other)(cell) == one(other(cell))
    assert one.inverse(one(cell)) == cell

import pytest

from gridwidgets import InputError, Stopped
from gridwidgets.cutting import Shape, add_marks
from tests.cutting.problems.proofs import second_opinion


@pytest.mark.parametrize(
    ("shape", "parts"), [("####/" * 4, 2), ("######/" * 4, 4), ("o##o/####", 2)]
)
@pytest.mark.parametrize("seed", range(3))
def test_marks_leave_one_cut(shape, parts, seed):
    shape = Shape.parse(shape.rstrip("/"))
    marked = add_marks(shape, parts, seed)
    assert marked == add_marks(shape, parts, seed)
    assert marked.cells == shape.cells
    assert shape.marks.items() <= marked.marks.items()
    assert len(second_opinion(marked, parts)) == 1


def test_marks_cannot_make_a_cut():
    with pytest.raises(InputError, match="No cut exists"):
        add_marks("###/.#.")


def test_marking_stops_when_its_time_runs_out():
    with pytest.raises(Stopped):
        add_marks(Shape.rectangle(6, 6), seconds=0)

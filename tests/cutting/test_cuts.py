import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, Cut, Shape, cut


def test_a_cut_iterates_over_parts_and_a_part_over_cells():
    (found,) = cut("####").cuts
    assert [sorted(part) for part in found] == [[(0, 0), (0, 1)], [(0, 2), (0, 3)]]


@pytest.mark.parametrize(("rows", "columns"), [(6, 10), (60, 1), (1, 60)])
def test_a_cut_with_more_parts_than_letters_reads_back(rows, columns):
    (found,) = cut(Shape.rectangle(rows, columns), 30, program="growth", limit=1).cuts
    assert Cut.parse(str(found)) == found


def test_a_cut_keeps_its_marks_through_text():
    (found,) = cut(EXAMPLES["Lions"].shape, 4).cuts
    assert Cut.parse(str(found)).shape == EXAMPLES["Lions"].shape


@pytest.mark.parametrize("text", ["", "A?"])
def test_damaged_text_is_refused(text):
    with pytest.raises(InputError):
        Cut.parse(text)

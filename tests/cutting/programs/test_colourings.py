import pytest

from gridwidgets.cutting import EXAMPLES, Shape
from gridwidgets.cutting.programs.colourings.tuned import colourings_formula, every_colouring


@pytest.mark.parametrize(
    ("cells", "parts", "count"), [(12, 2, 462), (12, 3, 5775), (12, 4, 15400), (18, 2, 24310)]
)
def test_each_unordered_colouring_comes_once(cells, parts, count):
    listed = list(every_colouring(Shape.rectangle(2, cells // 2).cells, parts))
    assert len(listed) == len(set(map(frozenset, listed))) == count
    assert colourings_formula(cells, parts) == count


def test_the_formula_counts_colourings_too_many_to_list():
    counts = [colourings_formula(*size) for size in [(18, 3), (20, 4), (24, 3)]]
    assert counts == [2_858_856, 488_864_376, 1_577_585_295]


def test_colourings_come_in_reading_order():
    shape = EXAMPLES["Bird"].shape
    number = {cell: n for n, cell in enumerate(shape, 1)}
    firsts = [sorted(map(number.get, parts[0])) for parts in every_colouring(shape.cells, 2)]
    assert firsts[:2] == [[1, 2, 3, 4, 5], [1, 2, 3, 4, 6]]
    assert firsts == sorted(firsts)

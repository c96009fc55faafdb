import pytest

from gridwidgets.grid import Shape


@pytest.mark.parametrize(
    ("rows", "count"), [("##/##", 8), ("###/###", 4), ("o#/##", 2), ("ox/##", 1), ("##./.##", 2)]
)
def test_only_symmetries_that_keep_the_marks_count(rows, count):
    assert len(Shape.parse(f"../{rows}").symmetries) == count

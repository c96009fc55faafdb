from gridwidgets.cutting import Shape
from gridwidgets.pictures import coloured


def test_cells_are_numbered_in_reading_order():
    assert coloured(Shape.parse(".#/##"), numbers=True).texts == ["1", "2", "3"]

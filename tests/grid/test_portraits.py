from gridwidgets.cutting import Cut
from gridwidgets.draw import palette
from gridwidgets.pictures import portrait


def test_parts_have_colours_and_a_letter_in_every_piece():
    scene = portrait(Cut.parse("ABA/.B."))
    colours = [scene.colour_at(x, y) for x, y in [(0.5, 0.5), (1.5, 1.5), (0.5, 1.5)]]
    assert colours == [palette.ORANGE, palette.SKY, palette.PAPER]
    assert sorted(scene.texts) == ["A", "A", "B"]

from gridwidgets.cutting import Cut
from gridwidgets.cutting.problems.hints import hints


def test_an_edge_that_is_painted_on_both_sides_is_not_the_hint():
    found = Cut.parse("AABB/AABB")
    assert hints(found, {(0, 1): 0, (0, 2): 1})[2].edge == ((1, 1), (1, 2))

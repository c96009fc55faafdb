from gridwidgets.grid import is_connected, pieces


def test_cells_that_touch_at_a_corner_are_apart():
    assert not is_connected([(0, 0), (1, 1)])
    assert pieces([(1, 1), (0, 0)]) == [{(0, 0)}, {(1, 1)}]

from gridwidgets.search import exact_cover


def test_exact_cover_finds_each_cover_once():
    pieces = [0b0011, 0b1100, 0b0110, 0b1001, 0b0111]
    covers = [state for kind, state in exact_cover(0b1111, pieces) if kind == "found"]
    assert covers == [(0b0011, 0b1100), (0b1001, 0b0110)]

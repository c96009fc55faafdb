from gridwidgets.grid import congruent, flipped, normalised, positions

ELL = [(0, 0), (1, 0), (2, 0), (2, 1)]


def test_a_shape_without_symmetry_has_eight_positions_and_four_face_up():
    assert len({normalised(p) for p in positions(ELL)}) == 8
    assert len({normalised(p) for p in positions(ELL, flips=False)}) == 4


def test_a_mirror_image_is_congruent_only_with_flips():
    assert congruent(ELL, flipped(ELL))
    assert not congruent(ELL, flipped(ELL), flips=False)

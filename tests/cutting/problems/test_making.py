import pytest

from gridwidgets import InputError, Stopped
from gridwidgets.cutting import cut, make_problem
from gridwidgets.cutting.problems import making
from gridwidgets.cutting.problems.making import DIFFICULTIES, difficulty_of
from gridwidgets.grid import is_connected
from gridwidgets.grid.edges import gaps
from tests.cutting.problems.proofs import second_opinion


@pytest.mark.slow
@pytest.mark.parametrize(("cells", "parts"), [(8, 2), (12, 4), (18, 3), (20, 4), (30, 2), (30, 3)])
def test_a_made_problem_has_one_cut_for_many_seeds(cells, parts):
    shapes = [make_problem(cells, parts, seed) for seed in range(12)]
    for shape in shapes:
        assert len(shape) == cells >= 0.6 * shape.height * shape.width
        assert is_connected(shape.cells)
        assert set(str(shape)) <= set("#.\n")
        assert len(second_opinion(shape, parts)) == 1
    assert shapes[3] == make_problem(cells=cells, parts=parts, seed=3)
    assert len(set(shapes)) > 4


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("wanted", [True, False])
def test_a_problem_needs_a_flip_or_not_as_asked(seed, wanted):
    flipped = make_problem(18, 3, seed, flip=wanted)
    assert len(second_opinion(flipped, 3, flips=False)) == (not wanted)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("wanted", [True, False])
def test_a_problem_has_a_hole_or_not_as_asked(seed, wanted):
    assert (len(gaps(make_problem(18, 3, seed, hole=wanted).cells)) > 1) == wanted


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_problem_is_as_difficult_as_asked(difficulty):
    (only,) = second_opinion(make_problem(20, 4, 1, difficulty=difficulty), 4)
    assert difficulty_of(only) == difficulty


def test_a_problem_of_many_dominoes_has_one_cut():
    assert cut(make_problem(24, 12, seed=1), 12, program="growth").count() == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"cells": 21}, "Try 20 cells"),
        ({"cells": 12, "flip": True}, "mirror image"),
        ({"cells": 6, "parts": 2, "hole": True}, "8 cells"),
        ({"cells": 400}, "at most 200"),
        ({"parts": 1}, "parts"),
        ({"difficulty": "tough"}, "'easy'"),
        ({"flip": "yes"}, "flip"),
        ({"seed": "one"}, "seed"),
    ],
)
def test_an_impossible_request_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        make_problem(**arguments)


def test_a_request_that_is_never_met_ends(monkeypatch):
    monkeypatch.setattr(making, "MOST_CELLS_TRIED", 2000)
    with pytest.raises(Stopped, match=r"None of 100 shapes.*a flip and a hole"):
        make_problem(8, 2, 1, flip=True, hole=True, seconds=None)

import pytest

from gridwidgets import InputError
from gridwidgets.sliding import distance_table, shuffled


def test_a_shuffle_is_exactly_as_far_from_the_goal_as_asked():
    assert [distance_table()[shuffled(n, seed=n)] for n in (0, 7, 31)] == [0, 7, 31]


def test_a_shuffle_depends_on_the_seed_alone():
    assert shuffled(20, seed=3) == shuffled(20, seed=3) != shuffled(20, seed=4)


def test_a_distance_that_no_board_has_is_refused():
    with pytest.raises(InputError, match="more than 31 moves"):
        shuffled(32)

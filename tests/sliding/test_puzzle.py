import pytest

from gridwidgets import InputError
from gridwidgets.sliding import Board, solve
from tests.sliding.boards import HARDEST


def test_a_goal_is_named_when_it_is_at_fault():
    with pytest.raises(InputError, match=r"In the goal.*tile 1 appears"):
        solve(Board(HARDEST).grid, "113/456/780")


def test_a_goal_of_another_size_is_refused():
    with pytest.raises(InputError, match="3 by 3, but the goal is 2 by 2"):
        solve(Board(HARDEST).grid, "12/30")

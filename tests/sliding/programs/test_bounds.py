import pytest

from gridwidgets import Stopped
from gridwidgets.sliding import PROGRAMS, solve
from tests.sliding.boards import HARDEST


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_stopped_search_reports_a_true_bound(program):
    bounds = []
    for steps in 0, 1, 2, 7, 20:
        with pytest.raises(Stopped, match="can be solved, and needs at least") as stop:
            solve(HARDEST, program=program, steps=steps)
        bounds.append(stop.value.at_least)
    assert bounds == sorted(bounds)
    assert 21 <= bounds[0] <= bounds[-1] <= 31


def test_the_bound_rises_as_the_search_goes_on():
    with pytest.raises(Stopped) as stop:
        solve(HARDEST, program="a_star", steps=20_000)
    assert stop.value.at_least == 29

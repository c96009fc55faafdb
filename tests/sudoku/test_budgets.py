import pytest

from gridwidgets import Stopped
from gridwidgets.sudoku import explain, grade
from tests.clocks import FakeClock

# It has no solution, which takes thousands of guesses to show.
IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."


@pytest.mark.parametrize("call", [explain, grade])
def test_counting_the_solutions_comes_out_of_the_budget(call, monkeypatch):
    clock = FakeClock(monkeypatch, tick=0.001)
    with pytest.raises(Stopped, match="There may be more"):
        call(IMPOSSIBLE, seconds=0.5)
    assert clock.now < 0.6

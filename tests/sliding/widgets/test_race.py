import pytest

from gridwidgets.sliding import programs
from gridwidgets.widgets import HeuristicRace
from tests.sliding.boards import BOARD

pytestmark = pytest.mark.usefixtures("close_widgets", "no_waiting")


@pytest.mark.slow
def test_heuristics_race_and_a_lane_out_of_memory_says_so(monkeypatch):
    monkeypatch.setattr(programs, "MEMORY", 159 * 300)
    track = HeuristicRace(BOARD, seconds=None).track
    track.start()
    assert [lane.finished for lane in track.lanes] == [False, True, True]
    assert "out of memory" in track.scores.value
    assert track.scores.value.count("<b>10 moves") == 2

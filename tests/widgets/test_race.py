"""The race, and the motion picker."""

from itertools import count

import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, PROGRAMS, Shape
from gridwidgets.grid import Motion
from gridwidgets.search import Run, contest, run
from gridwidgets.widgets import MotionPicker, Race
from tests.widgets.hands import drag


def test_every_lane_gets_the_same_time_however_slow_its_steps(monkeypatch):
    now = [0.0]
    for module in contest, run:
        monkeypatch.setattr(module, "perf_counter", lambda: now[0])

    def taking(seconds):
        for n in count():
            now[0] += seconds
            yield "tick", n

    race = contest.Contest({"quick": Run(1, taking), "slow": Run(25, taking)})
    for clock in range(10, 101, 10):
        race.advance_to(clock)
    assert [(lane.seconds, lane.timeline.position) for lane in race.lanes] == [(100, 100), (100, 4)]


def test_a_race_ends_with_every_program_home_and_honest():
    race = Race(EXAMPLES["Ring"], seconds=None)
    race.track.start_button.click()
    assert [len(lane.timeline.run.results) for lane in race.track.lanes] == [4, 4, 4, 0, 4, 4]
    assert race.track.scores.value.count("all there are") == 5
    assert "may miss" in race.track.scores.value
    assert race.track.start_button.disabled


def test_time_up_is_not_no_cut_and_can_be_continued():
    race = Race(Shape.rectangle(8, 8), programs=["colourings", "line"], seconds=0.001)
    race.track.start()
    before = race.track.lanes[0].timeline.position
    assert ("Stopped" in race.track.status.value, race.track.start_button.description) == (
        True,
        "Continue",
    )
    for _ in range(3):
        race.track.start()
    assert race.track.lanes[0].timeline.position >= before
    assert all(lane.seconds >= 0.004 for lane in race.track.lanes)


def test_the_lanes_follow_the_drawing_the_rules_and_the_ticks():
    race = Race()
    race.editor.text.value = "###/###"
    race.parts.value = 3
    race.track.entered["Program 1: colourings"].value = False
    assert [lane.label[:9] for lane in race.track.lanes] == ["Program 2", "Program 3", "Program 5"]
    assert "Program 4A: line cuts only into two" in race.track.scores.value
    race.parts.value = 4
    assert "No cut exists: 6 cells" in race.track.status.value
    race.editor.clear()
    assert (race.track.lanes, race.track.error) == ([], "")


def test_a_learners_program_can_race_under_any_label():
    def broken(puzzle):
        yield "try", ()
        raise KeyError("oops")

    race = Race(programs={"<b>mine</b>": broken, "twin": PROGRAMS["growth"]})
    race.track.start()
    assert "KeyError" in race.track.error
    assert not race.track.racing
    with pytest.raises(InputError, match="two or more"):
        Race(programs=["growth"])


def test_the_picker_follows_a_position_and_a_clicked_target():
    picker = MotionPicker(EXAMPLES["Slab"])
    drag(picker.surface, (0, 3))
    assert picker.value == Motion(0, 0, 2)
    assert "overlap has 6 cells" in picker.caption.value
    picker.position.value = 2
    assert "half turn" in picker.caption.value
    assert "hopeless" in picker.caption.value
    drag(picker.surface, (-1, -1))
    assert picker.target.value == 3

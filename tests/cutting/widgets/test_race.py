import pytest

from gridwidgets import InputError
from gridwidgets.cutting import EXAMPLES, PROGRAMS, Shape
from gridwidgets.widgets import Race

pytestmark = pytest.mark.usefixtures("close_widgets")


@pytest.mark.slow
def test_a_race_ends_with_every_program_home_and_honest():
    race = Race(EXAMPLES["Ring"], seconds=None)
    race.track.start_button.click()
    assert [len(lane.timeline.run.results) for lane in race.track.lanes] == [4, 4, 4, 0, 4, 4]
    assert race.track.scores.value.count("all there are") == 5
    assert "may miss" in race.track.scores.value
    assert race.track.start_button.disabled


@pytest.mark.slow
def test_time_up_is_not_no_cut_and_can_be_continued():
    race = Race(Shape.rectangle(8, 8), programs=["colourings", "line"], seconds=0.001)
    race.track.start()
    before = race.track.lanes[0].timeline.position
    assert "Stopped" in race.track.status.value
    assert race.track.start_button.description == "Continue"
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
    assert race.track.lanes == []
    assert race.track.error == ""


def test_an_error_in_a_learners_program_is_shown_and_stops_the_race():
    def broken(puzzle):
        yield "try", ()
        raise KeyError("oops")

    race = Race(programs={"<b>mine</b>": broken, "twin": PROGRAMS["growth"]})
    race.track.start()
    assert "KeyError" in race.track.error
    assert not race.track.racing


def test_a_race_of_one_program_is_refused():
    with pytest.raises(InputError, match="two or more"):
        Race(programs=["growth"])

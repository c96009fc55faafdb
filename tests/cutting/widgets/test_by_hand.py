import pytest

from gridwidgets.cutting import Cut, Puzzle
from gridwidgets.widgets import CutItYourself
from tests.hands import drag

pytestmark = pytest.mark.usefixtures("close_widgets")


def paint(widget, text):
    widget.clear_button.click()
    for index, part in enumerate(Cut.parse(text)):
        widget.brush.value = index
        for cell in part:
            drag(widget.surface, cell)


def test_painting_by_hand_is_told_why_not_and_then_the_score():
    widget = CutItYourself(Puzzle("###/###"))
    for attempt, why in [("AAA/ABB", "has 4 cells"), ("ABA/BAB", "falls into 3 pieces")]:
        paint(widget, attempt)
        assert why in widget.verdict.value
    paint(widget, "AAB/ABB")
    paint(widget, "ABB/AAB")
    assert "found 2 of 3 (all cuts)" in widget.score.value
    widget.meaning.value = "symmetry"
    assert "found 1 of 2 (up to symmetry)" in widget.score.value
    paint(widget, "AAA/BBB")
    assert "all of them" in widget.score.value


def test_a_cell_is_rubbed_out_and_filling_the_rest_finishes_the_cut():
    widget = CutItYourself(Puzzle("####"))
    drag(widget.surface, (0, 0), (0, 2))
    drag(widget.surface, (0, 2))
    widget.fill_button.click()
    assert widget.found == [Cut.parse("AABB")]


def test_an_unfinished_count_is_not_given_as_the_total():
    widget = CutItYourself(Puzzle("###/###"), steps=1)
    paint(widget, "AAA/BBB")
    assert "1 of at least 1" in widget.score.value
    assert "stopped" in widget.score.value

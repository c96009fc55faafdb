import pytest

from gridwidgets.sliding import distance_table
from gridwidgets.widgets import SlidingBoard

pytestmark = pytest.mark.usefixtures("close_widgets", "no_waiting")


@pytest.fixture
def widget():
    """Shuffled to 25 moves from its goal."""
    widget = SlidingBoard()
    widget.setup.distance.value = 25
    widget.setup.shuffle_button.click()
    return widget


def test_a_shuffle_is_as_far_from_the_goal_as_asked(widget):
    assert distance_table()[widget.value] == 25


def test_a_smaller_board_is_shuffled_as_far_as_it_can_be(widget):
    widget.setup.rows.value = 2
    assert distance_table("123/450")[widget.value] == 21


def test_a_typed_board_of_another_size_is_judged_against_the_typed_goal(widget):
    setup = widget.setup
    setup.rows.value = 2
    setup.board.value = "283/164/705"
    assert "Unsolvable" in widget.status.value
    setup.goal.value = "123/804/765"
    assert "fewest possible is 5" in widget.status.value


def test_bad_text_leaves_the_board_alone_and_stays_text(widget):
    widget.setup.board.value = "283/164/705"
    widget.setup.board.value = "<b>/164/705"
    assert "unchanged" in widget.error
    assert widget.value.line == "283/164/705"
    assert "<b>" not in widget.notice.value

import pytest

from gridwidgets.course import TeachersDesk

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_a_request_that_cannot_be_met_is_shown_in_place():
    desk = TeachersDesk()
    desk.maker.cells.value = 21
    desk.maker.make_button.click()
    assert "Try 20 cells" in desk.maker.error

import pytest

from gridwidgets.course import TeachersDesk
from gridwidgets.cutting import Shape, cut

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_a_blank_paper_is_not_added():
    drawer = TeachersDesk().drawer
    drawer.add_button.click()
    assert "Draw a shape" in drawer.error


def test_a_shape_without_a_cut_is_not_added():
    desk = TeachersDesk()
    drawer = desk.drawer
    drawer.editor.value = "###/.#."
    drawer.add_button.click()
    assert "No cut exists" in drawer.error
    assert len(desk.problems) == 0


def test_a_shape_is_marked_to_leave_one_cut_and_added():
    desk = TeachersDesk()
    drawer = desk.drawer
    drawer.editor.value = Shape.rectangle(4, 4)
    drawer.mark_button.click()
    drawer.add_button.click()
    assert len(desk.problems) == 1
    assert cut(desk.problems[0].puzzle).count() == 1

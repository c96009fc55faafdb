import pytest

from gridwidgets.course.lessons import own, start

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_a_drawing_is_checked_as_it_is_made():
    desk = start.uncuttable.editor()
    desk.editor.text.value = "##/##"
    assert "has 2 cuts" in desk.verdict.value
    desk.editor.text.value = "###/.#."
    assert "Right" in desk.verdict.value


def test_a_drawing_exercise_offers_its_marks():
    desk = own.long_way_round.editor()
    assert [kind for _, kind in desk.editor.tool.options] == ["#", "o", "x"]


def test_a_drawing_exercise_is_saved_with_its_solution():
    desk = own.long_way_round.editor()
    assert 'aria-label="o.x/#.#/' in desk._repr_mimebundle_()[0]["text/html"]

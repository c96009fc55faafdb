import pytest

from gridwidgets import InputError
from gridwidgets.cutting import Shape
from gridwidgets.widgets import GridEditor
from tests.hands import drag, mouse

pytestmark = pytest.mark.usefixtures("close_widgets")


def test_a_stroke_paints_from_an_empty_square_and_erases_from_a_cell():
    editor = GridEditor()
    drag(editor.surface, (1, 0), (1, 5))
    assert editor.text.value == str(editor.value) == "######"
    drag(editor.surface, (1, 4), (1, 7))
    assert editor.text.value == "####"


def test_the_count_is_live_and_the_value_changes_once_a_stroke():
    editor, heard = GridEditor(), []
    editor.observe(lambda change: heard.append(change.new), "value")
    mouse(editor.surface, "down", (0, 0))
    mouse(editor.surface, "move", (0, 2))
    assert "3 cells" in editor.tally.value
    assert heard == []
    mouse(editor.surface, "out", (0, 2))
    mouse(editor.surface, "move", (3, 3))
    assert heard == [Shape.parse("###")]


def test_a_stroke_that_leaves_the_paper_paints_nothing_there():
    editor = GridEditor(rows=2, columns=2)
    drag(editor.surface, (0, 1), (0, -4))
    assert str(editor.value) == "##"


def test_marks_go_on_and_come_off():
    editor = GridEditor("###", rows=1, columns=3)
    editor.tool.value = "o"
    drag(editor.surface, (0, 1), (0, 2))
    assert str(editor.value) == "#oo"
    drag(editor.surface, (0, 1), (0, 0))
    assert str(editor.value) == "##o"


def test_undo_and_redo_cover_strokes_typing_and_clearing():
    editor = GridEditor("##")
    for text in "###", "###\n", "###\n#":
        editor.text.value = text
    editor.clear_button.click()
    assert editor.value is None
    seen = []
    for button in [editor.undo_button] * 2 + [editor.redo_button]:
        button.click()
        seen.append(editor.text.value)
    assert seen == ["###\n#..", "##", "###\n#.."]


def test_bad_text_is_explained_in_place_and_loses_nothing():
    editor = GridEditor("##")
    editor.text.value = "X<b>"
    assert "column 2: &#x27;&lt;&#x27;" in editor.notice.value
    assert str(editor.value) == "##"
    assert editor.text.value == "X<b>"
    editor.text.value = "X X X"
    assert str(editor.value) == "###"
    assert editor.text.value == "X X X"
    assert editor.error == ""


def test_resizing_slides_the_drawing_and_never_crops_it():
    editor = GridEditor("###/###")
    editor.columns.value = 3
    editor.columns.value = 2
    assert "needs 2 rows and 3 columns" in editor.error
    assert editor.columns.value == 3
    assert str(editor.value) == "###\n###"


def test_painting_past_the_limit_is_refused():
    editor = GridEditor(Shape.rectangle(50, 50), rows=52, columns=52)
    drag(editor.surface, (0, 0))
    assert "limit is 2,500" in editor.error
    assert len(editor.value) == 2500


def test_setting_the_value_redraws():
    editor = GridEditor()
    editor.value = "#" * 100
    assert (editor.columns.value, editor.text.value) == (100, "#" * 100)


def test_setting_a_bad_value_raises():
    editor = GridEditor()
    with pytest.raises(InputError):
        editor.value = "XO"

import pytest

from gridwidgets.course import TeachersDesk
from gridwidgets.cutting import EXAMPLES
from gridwidgets.sudoku import ARTICLE

pytestmark = pytest.mark.usefixtures("close_widgets")

SLAB = EXAMPLES["Slab"]


@pytest.mark.slow
def test_typed_sudokus_and_sliding_boards_are_added_once_each():
    desk = TeachersDesk([SLAB])
    for text in str(ARTICLE), ARTICLE.line, "413/506/278", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15":
        desk.typist.text.value = text
        desk.typist.add_button.click()
        assert not desk.typist.error
    assert len(desk.problems) == 4


def test_bad_text_is_explained_and_kept():
    desk = TeachersDesk()
    desk.typist.text.value = ARTICLE.line[1:]
    desk.typist.add_button.click()
    assert "80 cells" in desk.typist.error
    assert desk.typist.text.value


def test_too_many_puzzles_at_once_are_refused_and_kept():
    desk = TeachersDesk()
    desk.typist.text.value = too_many = "\n".join([ARTICLE.line] * 41)
    desk.typist.add_button.click()
    assert "at most 40" in desk.typist.error
    assert desk.typist.text.value == too_many

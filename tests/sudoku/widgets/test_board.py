import pytest

from gridwidgets.sudoku import ARTICLE, generate
from gridwidgets.widgets import SudokuBoard
from tests.hands import drag

pytestmark = pytest.mark.usefixtures("close_widgets")


def play(board, cell, digit):
    drag(board.surface, cell)
    board.digit_buttons[digit - 1].click()


@pytest.mark.parametrize(
    ("language", "written"), [("placement", "C3_B4_G7(3):P>A8-3"), ("worktable", "A8(3b)")]
)
def test_a_click_writes_the_statement_and_undo_takes_it_back(language, written):
    board = SudokuBoard(language=language)
    play(board, (7, 0), 3)
    assert board.value == written
    board.undo_button.click()
    assert board.value == ""
    assert board.report.grid == ARTICLE


def test_a_lucky_guess_is_refused_and_kept_in_the_box():
    board = SudokuBoard()
    play(board, (8, 8), 8)
    assert board.value == ""
    assert board.entry.value == "I9-8"
    assert "Nothing forces 8" in board.status.value


def test_typing_draws_before_anything_is_added():
    board = SudokuBoard()
    plain = board.surface.scene
    board.entry.value = "B4C3G7:P>A8"
    assert board.value == ""
    board.entry.value += "-3"
    assert board.surface.scene != plain
    board.add_button.click()
    assert board.value == "B4C3G7:P>A8-3"


def test_typed_markup_stays_text():
    board = SudokuBoard(ARTICLE, "<b>bold")
    assert "&lt;b&gt;bold" in board.status.value


def test_the_third_hint_types_the_step():
    board = SudokuBoard()
    for number in 1, 2:
        board.hint_button.click()
        assert f"Hint {number} of 3" in board.status.value
    board.hint_button.click()
    board.add_button.click()
    assert board.report.ok
    assert board.report.grid.givens == 25


def test_an_early_hint_keeps_what_was_typed_and_clears_an_old_complaint():
    board = SudokuBoard(typed="B4C3")
    board.digit_buttons[0].click()
    assert board.error
    board.hint_button.click()
    assert board.entry.value == "B4C3"
    assert board.error == ""


def test_bad_givens_lose_nothing():
    board, other = SudokuBoard(ARTICLE, "A8-3"), generate(seed=1)
    board.givens_button.value = True
    board.givens.value = "123"
    assert "unchanged" in board.error
    play(board, (0, 2), 4)
    assert "two 4s" in board.error
    assert board.puzzle == ARTICLE
    assert board.value == "A8-3"
    board.givens.value = other.line
    assert board.puzzle == other
    assert "One solution" in board.status.value
    board.undo_button.click()
    assert board.puzzle == ARTICLE

import pytest

from gridwidgets.cutting import EXAMPLES
from gridwidgets.kit.widgets.surface import Surface
from gridwidgets.widgets import (
    CutItYourself,
    Gallery,
    GridEditor,
    MotionPicker,
    SlidingBoard,
    SudokuBoard,
)
from tests.hands import drag, keys

pytestmark = pytest.mark.usefixtures("close_widgets")
UP, DOWN, LEFT, RIGHT = "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"


def test_space_paints_and_erases_at_the_cursor():
    editor = GridEditor()
    keys(editor.surface, " ", RIGHT, " ", DOWN, " ", LEFT, " ", " ")
    assert str(editor.value) == "##\n.#"


def test_a_marks_own_key_puts_it_on():
    editor = GridEditor()
    keys(editor.surface, " ", RIGHT, "x", "q")
    assert str(editor.value) == "#x"


def test_the_cursor_stays_on_the_paper():
    editor = GridEditor(rows=2, columns=2)
    keys(editor.surface, UP, *[RIGHT] * 5, LEFT)
    assert editor.surface.cursor == (0, 0)


def test_the_cursor_shows_only_while_the_keyboard_is_in_use():
    surface = GridEditor().surface
    keys(surface, "Focus")
    assert surface.cursor == (0, 0)
    drag(surface, (3, 4))
    assert surface.cursor is None
    keys(surface, RIGHT)
    assert surface.cursor == (3, 5)
    keys(surface, "Blur")
    assert surface.cursor is None


def test_the_cursors_cell_is_put_into_words():
    surface = GridEditor().surface
    keys(surface, DOWN, " ")
    assert surface.description.startswith("Row 2, column 1: a cell. Squared paper of 7 by 8")


def test_undo_and_redo_have_keys():
    editor = GridEditor()
    keys(editor.surface, " ", RIGHT, " ", "Undo", "Undo", "Redo")
    assert str(editor.value) == "#"


def test_an_example_is_picked_by_keys():
    editor = GridEditor()
    editor.browsing.value = True
    keys(editor.surface, RIGHT, "Enter")
    assert editor.example == list(EXAMPLES.values())[1]


def test_a_letter_paints_its_part():
    widget = CutItYourself("####")
    keys(widget.surface, "a", RIGHT, " ", RIGHT, "B", RIGHT, " ", "z")
    assert list(map(str, widget.found)) == ["AABB"]


def test_an_arrow_slides_a_tile_that_way():
    board = SlidingBoard("123/405/678")
    keys(board.surface, RIGHT, RIGHT, DOWN)
    assert board.value.line == "023/145/678"


def test_tiles_are_swapped_by_keys_under_edit():
    board = SlidingBoard("123/405/678", editing=True)
    keys(board.surface, " ", RIGHT, " ")
    assert board.value.line == "213/405/678"


def test_a_digit_fills_the_cell_of_a_sudoku():
    board = SudokuBoard()
    keys(board.surface, *[DOWN] * 7, "3")
    assert board.report.known.digits[63] == 3


def test_delete_erases_a_given():
    board = SudokuBoard()
    board.givens_button.value = True
    keys(board.surface, "Delete")
    assert board.puzzle.digits[0] == 0


def test_the_arrows_choose_a_cut():
    gallery = Gallery(EXAMPLES["Square"])
    keys(gallery.sheet, RIGHT, DOWN)
    assert gallery.index == 4


def test_space_picks_a_motions_target_and_reset_takes_it_back():
    picker = MotionPicker("###/###")
    before = picker.value
    keys(picker.surface, DOWN, RIGHT, " ")
    assert picker.value((0, 0)) == (1, 1)
    picker.reset_button.click()
    assert picker.value == before


def test_a_picture_that_takes_no_keys_ignores_them():
    surface = Surface(10, 10)
    keys(surface, " ")
    assert surface.cursor is None

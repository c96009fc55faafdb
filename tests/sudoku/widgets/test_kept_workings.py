from gridwidgets.sudoku import ARTICLE, Sudoku
from gridwidgets.widgets import SudokuBoard

OTHER = Sudoku.parse(ARTICLE.line[::-1])


def test_a_transcript_comes_back_with_its_puzzle(notebook):
    notebook.run(SudokuBoard).load(OTHER, "I2-3\n  nonsense <b>\n")
    again = notebook.run(SudokuBoard)
    assert (again.puzzle, again.transcript.value) == (OTHER, "I2-3\n  nonsense <b>\n")


def test_another_sudoku_wins_and_undo_brings_back_the_work(notebook):
    notebook.run(SudokuBoard).add("A8-3")
    board = notebook.run(lambda: SudokuBoard(OTHER))
    assert (board.puzzle, board.value) == (OTHER, "")
    board.undo()
    assert (board.puzzle, board.value) == (ARTICLE, "A8-3")


def test_reset_goes_back_to_the_given_transcript(close_widgets):
    board = SudokuBoard(ARTICLE, "A8-3")
    board.add("GHI8=569")
    board.reset_button.click()
    assert board.value == "A8-3"


def test_a_pasted_sudoku_starts_afresh_with_undo(close_widgets):
    board = SudokuBoard(ARTICLE, "A8-3")
    board.givens.value = OTHER.line
    assert (board.puzzle, board.value) == (OTHER, "")
    board.undo()
    assert (board.puzzle, board.value) == (ARTICLE, "A8-3")


def test_one_corrected_given_keeps_the_transcript(close_widgets):
    board = SudokuBoard(ARTICLE, "A8-3")
    board.givens.value = "." + ARTICLE.line[1:]
    assert board.value == "A8-3"


def test_typing_is_one_step_of_undo_and_wiping_it_is_another(close_widgets):
    board, text = SudokuBoard(), "A8-3 GHI8=569"
    for length in [*range(1, len(text) + 1), 0]:
        board.transcript.value = text[:length]
    board.undo()
    assert board.value == text
    board.undo()
    assert board.value == ""


def test_undo_takes_back_one_typed_line_and_redo_brings_it_back(notebook):
    board, text = notebook.run(SudokuBoard), "A8-3\nGHI8=569"
    for length in range(1, len(text) + 1):
        board.transcript.value = text[:length]
    board.undo()
    again = notebook.run(SudokuBoard)
    assert again.value == "A8-3"
    again.redo_button.click()
    assert again.value == text


def test_a_given_statement_that_was_undone_can_be_redone(close_widgets):
    board = SudokuBoard(ARTICLE, "A8-3 GHI8=569")
    board.undo()
    board.redo()
    assert board.value == "A8-3 GHI8=569"


def test_a_waiting_statement_is_not_offered_again_once_work_is_done(notebook):
    notebook.run(lambda: SudokuBoard(typed="A8-")).add("A8-3")
    assert notebook.run(lambda: SudokuBoard(typed="A8-")).entry.value == ""

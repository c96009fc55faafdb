from gridwidgets.widgets import HeuristicRace, SlidingBoard, SlidingTrainer
from tests.hands import click_tile

START = "413/726/580"


def played(board):
    for tile in 8, 5, 7:
        board.slide(tile)
    return board


def test_a_half_played_game_comes_back_with_its_moves(notebook):
    played(notebook.run(SlidingBoard))
    again = notebook.run(SlidingBoard)
    assert (again.value.line, again.moves) == ("413/026/758", 3)
    again.undo()
    assert notebook.run(SlidingBoard).moves == 2


def test_the_trainer_searches_from_the_kept_board(notebook):
    played(notebook.run(SlidingTrainer).board)
    assert notebook.run(SlidingTrainer).player.run.puzzle.board.line == "413/026/758"


def test_the_race_starts_from_the_kept_board(notebook):
    played(notebook.run(lambda: HeuristicRace(START)).board)
    lane = notebook.run(lambda: HeuristicRace(START)).track.lanes[0]
    assert lane.timeline.run.puzzle.board.line == "413/026/758"


def test_another_board_wins_and_undo_brings_back_the_game(notebook):
    played(notebook.run(SlidingBoard))
    board = notebook.run(lambda: SlidingBoard("12/30"))
    assert board.value.line == "12/30"
    board.undo_button.click()
    assert (board.value.line, board.moves) == ("413/026/758", 3)


def test_undo_brings_back_the_game_that_a_swap_ended(close_widgets):
    board = played(SlidingBoard())
    board.edit_button.value = True
    click_tile(board, 1)
    click_tile(board, 2)
    assert not board.undo_button.disabled
    board.undo_button.click()
    assert (board.value.line, board.moves) == ("413/026/758", 3)


def test_one_undo_brings_back_the_game_after_any_new_start(close_widgets):
    board = played(SlidingBoard())
    for start_anew in (
        board.restart_button.click,
        board.reset_button.click,
        board.setup.shuffle_button.click,
        lambda: setattr(board.setup.rows, "value", 2),
        lambda: setattr(board.setup.board, "value", "12/03"),
    ):
        start_anew()
        assert board.moves == 0
        board.undo()
        assert (board.value.line, board.moves) == ("413/026/758", 3)

import pytest

from gridwidgets.widgets import SlidingTrainer
from tests.hands import click_tile
from tests.sliding.boards import BOARD

pytestmark = pytest.mark.usefixtures("close_widgets", "no_waiting")


def test_the_trainer_follows_its_board_program_and_heuristic():
    trainer = SlidingTrainer(BOARD, heuristic=lambda board, goal: 0)
    click_tile(trainer.board, 5)
    assert trainer.player.run.puzzle.board == trainer.board.value
    trainer.heuristic.label = "Manhattan"
    trainer.player.to_end()
    assert "9 moves, the fewest" in trainer.player.verdict
    trainer.program.label = "The distance table"
    trainer.board.setup.columns.value = 5
    assert trainer.heuristic.disabled is True
    assert "up to 9 cells" in trainer.player.verdict
    trainer.board.load("123/456/870")
    assert trainer.player.verdict.startswith("No solution exists: 1 swap")

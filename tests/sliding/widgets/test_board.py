import pytest

from gridwidgets.sliding import Board, coach, shuffled
from gridwidgets.widgets import SlidingBoard
from tests.hands import click_tile

pytestmark = pytest.mark.usefixtures("close_widgets", "no_waiting")


def test_playing_counts_moves_against_the_optimum():
    widget = SlidingBoard("123/405/786")
    assert "fewest possible is 2" in widget.status.value
    click_tile(widget, 1)
    assert "not next to the blank" in widget.error
    for tile in 4, 4, 5, 6:
        click_tile(widget, tile)
    assert "Solved in 4 moves" in widget.status.value
    assert widget.error == ""
    widget.undo_button.click()
    assert widget.value.line == "123/450/786"
    widget.restart_button.click()
    widget.tile_buttons[2].click()
    click_tile(widget, 6)
    assert "Nobody can do better" in widget.status.value


# The first board of 4 by 4 waits for the pattern databases.
@pytest.mark.parametrize("size", [3, pytest.param(4, marks=pytest.mark.slow), 5])
def test_following_the_hints_solves_the_board(size, monkeypatch):
    if size == 5:
        monkeypatch.setattr(coach, "STEPS", 3)
    goal = Board.ordered(size)
    widget = SlidingBoard(shuffled(10, goal, seed=2))
    while widget.value != goal:
        widget.hint_button.click()
        assert ("hand method" if size == 5 else "shortest way") in widget.status.value
        widget.slide(int(widget.status.value.split("Slide ")[1].split(".")[0]))
    assert widget.moves == 10 or size == 5


def test_each_swap_in_edit_mode_flips_the_parity():
    widget = SlidingBoard("123/456/780", editing=True)
    seen = []
    for pair in (7, 8), (1, 2), (0, 6):
        for tile in pair:
            click_tile(widget, tile)
        seen.append("Unsolvable" in widget.status.value)
    assert seen == [True, False, False]
    assert widget.value.line == "213/450/876"

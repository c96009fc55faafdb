import pytest

from gridwidgets import InputError
from gridwidgets.sliding import Board
from tests.sliding.boards import HARDEST


def test_only_a_tile_next_to_the_blank_slides():
    with pytest.raises(InputError, match="Only 5, 3 or 1 can slide"):
        Board(HARDEST).slide(8)


def test_a_direction_is_not_a_tile_to_slide():
    with pytest.raises(InputError, match="no tile 'left'"):
        Board(HARDEST).slide("left")

import pytest

from gridwidgets.sliding import Board, distance_table
from gridwidgets.sliding.distances import levels
from tests.sliding.boards import HARDEST

A089473 = [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638]
A089473 += [9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2]


def test_the_eight_puzzle_has_its_published_distances():
    table = distance_table()
    assert table.histogram == A089473
    assert len(table) == 181_440
    assert round(table.mean, 2) == 21.97
    assert {board.line for board in table.boards(31)} == {HARDEST, "647/850/321"}


@pytest.mark.slow
@pytest.mark.parametrize(("columns", "longest"), [(2, 6), (3, 21), (4, 36), (5, 55)])
def test_boards_of_two_rows_have_their_published_longest_solutions(
    columns, longest
):  # OEIS A151944
    assert sum(1 for _ in levels(Board.ordered(2, columns))) - 1 == longest


def test_the_smallest_board_has_twelve_positions_within_six_moves():
    assert len(distance_table("12/30")) == 12
    assert len(distance_table("12/30").levels) - 1 == 6

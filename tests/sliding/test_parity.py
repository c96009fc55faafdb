from itertools import permutations

import pytest

from gridwidgets.sliding import Board, Unsolvable, distance_table, parity, solve


@pytest.mark.parametrize("goal", ["123/450", "301/524", "12/03/45"])
def test_parity_picks_out_exactly_the_boards_that_a_search_reaches(goal):
    goal = Board(goal)
    every = [Board.at(bytes(tiles), goal.frame) for tiles in permutations(range(6))]
    assert {board for board in every if parity(board, goal).solvable} == set(distance_table(goal))


@pytest.mark.parametrize("board", ["812043765", "1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0"])
def test_an_unsolvable_board_is_refused_before_any_step(board):
    with pytest.raises(Unsolvable, match=r"swaps? \(.*unsolvable"):
        solve(board, steps=0)


def test_solvability_depends_on_the_goal():
    assert len(solve("283/164/705", "123/804/765").moves) == 5
    assert not parity("283/164/705").solvable

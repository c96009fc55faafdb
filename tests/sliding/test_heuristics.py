import pytest

from gridwidgets.course.lessons import fifteen_puzzle
from gridwidgets.sliding import (
    HEURISTICS,
    Board,
    distance_table,
    linear_conflict,
    manhattan,
    misplaced,
)
from tests.sliding.boards import GOAL


def test_the_blank_is_not_a_tile():
    board, goal = Board("102/345/678"), Board("012/345/678")
    assert (misplaced(board, goal), manhattan(board, goal)) == (1, 1)


@pytest.mark.slow
def test_linear_conflict_is_never_too_high_where_counting_pairs_is():
    table, tricky = distance_table(), Board("087/654/321")
    assert table[tricky] == 28
    assert fifteen_puzzle.per_pair(tricky, GOAL) == 32
    assert all(linear_conflict(p, GOAL) <= moves for p, moves in table.of_position.items())
    assert linear_conflict(tricky, GOAL) == 28


@pytest.mark.parametrize("heuristic", HEURISTICS.values())
@pytest.mark.parametrize("goal", ["123/450", "102/345", "12/30/45/67"])
def test_each_heuristic_is_admissible_for_any_goal(heuristic, goal):
    table = distance_table(goal)
    assert all(heuristic(p, table.goal) <= moves for p, moves in table.of_position.items())

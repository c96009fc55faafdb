import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwidgets.course.lessons import fifteen_puzzle
from gridwidgets.sliding import Puzzle, linear_conflict, shuffled, solve
from tests.sliding.boards import puzzles, replayed


@pytest.mark.slow
@pytest.mark.parametrize("size", [(2, 5), (5, 2), (2, 6), (3, 4), (4, 3), (4, 4)])
@settings(max_examples=4)
@given(data=st.data())
def test_batches_agree_with_the_textbook_search_for_any_goal(size, data):
    goal = data.draw(puzzles(*size)).goal
    puzzle = Puzzle(shuffled(24, goal, seed=0, seconds=None), goal)
    textbook = solve(puzzle, program="ida_star", heuristic=linear_conflict, seconds=None)
    solution = solve(puzzle, seconds=None)
    assert solution.optimal
    assert replayed(puzzle, solution.moves)
    assert len(solution.moves) == len(textbook.moves) == 24


@pytest.mark.slow
def test_korfs_first_position_is_solved_in_its_published_57_moves():
    solution = solve(fifteen_puzzle.KORF_1, seconds=None)
    assert len(solution.moves) == 57
    assert solution.optimal is True
    assert replayed(fifteen_puzzle.KORF_1, solution.moves)

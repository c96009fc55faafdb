import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwidgets import InputError, Stopped
from gridwidgets.search import Run, Status
from gridwidgets.sliding import (
    PROGRAMS,
    Board,
    Puzzle,
    distance_table,
    linear_conflict,
    programs,
    shuffled,
    solve,
)
from tests.sliding.boards import GOAL, HARDEST, puzzles, replayed

SMALL = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)]


def test_a_move_is_the_number_of_the_tile():
    assert solve("123/456/708").moves == [8]


@pytest.mark.slow
@pytest.mark.parametrize("size", SMALL)
@settings(max_examples=6)
@given(data=st.data())
def test_every_program_solves_and_the_optimal_ones_agree_with_the_table(size, data):
    puzzle = data.draw(puzzles(*size))
    fewest = distance_table(puzzle.goal)[puzzle.board]
    for name in PROGRAMS if size[0] * size[1] < 9 else set(PROGRAMS) - {"breadth_first"}:
        solution = solve(puzzle, program=name, seconds=None)
        assert replayed(puzzle, solution.moves)
        assert solution.optimal == (name not in ("greedy", "by_hand") or not solution.moves)
        assert len(solution.moves) == fewest or not solution.optimal


@pytest.mark.parametrize("size", [(3, 5), (5, 5), (6, 6)])
def test_a_big_board_is_solved_by_hand_and_not_called_optimal(size):
    goal = Board.ordered(*size)
    board = shuffled(20, goal, seed=1)
    solution = solve(board)
    assert solution.optimal is False
    assert solution.boards[-1] == goal
    assert "may not be optimal" in solution.summary
    assert len(solve(board, heuristic=linear_conflict).moves) == 20


def test_a_search_stops_when_its_memory_is_full(monkeypatch):
    monkeypatch.setattr(programs, "MEMORY", 100_000)
    with pytest.raises(Stopped, match="filled the memory"):
        solve(HARDEST, program="a_star", seconds=None)
    run = Run(Puzzle(HARDEST), "breadth_first").advance()
    assert run.advance().status == Status.OUT_OF_MEMORY
    assert run.position == run.room


def test_a_learners_heuristic_gets_boards_and_is_not_vouched_for():
    def rows_away(board, goal):
        return sum(abs(board.cell_of(t)[0] - goal.cell_of(t)[0]) for t in range(1, 9)) * 1.5

    solution = solve("413/506/278", heuristic=rows_away)
    assert solution.optimal is False
    assert solution.boards[-1] == GOAL


def test_a_heuristic_that_gives_no_number_is_refused():
    with pytest.raises(InputError, match=r"gave None for Board\('413/506/278'\)"):
        solve("413/506/278", heuristic=lambda board, goal: None)


def test_an_unknown_heuristic_is_refused():
    with pytest.raises(InputError, match="'manhattan'"):
        solve("413/506/278", heuristic="taxi")


def test_a_learners_program_has_its_route_checked():
    def cheat(puzzle):
        yield "found", [puzzle.start, puzzle.goal.position]

    assert solve("123/456/708", program=cheat).moves == [8]
    with pytest.raises(InputError, match="is not one"):
        solve(HARDEST, program=cheat)

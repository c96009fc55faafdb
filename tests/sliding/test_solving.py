from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwidgets import InputError, Stopped
from gridwidgets.course.lessons import eight_puzzle, fifteen_puzzle
from gridwidgets.search import Run, Status
from gridwidgets.sliding import (
    HEURISTICS,
    PROGRAMS,
    Board,
    Puzzle,
    Unsolvable,
    distance_table,
    linear_conflict,
    manhattan,
    misplaced,
    parity,
    shuffled,
    solve,
)
from gridwidgets.sliding.distances import levels
from gridwidgets.sliding import programs
from tests.sliding.boards import SIZES, puzzles, replayed

GOAL = Board.ordered()
HARDEST = "867/254/301"
SMALL = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)]
A089473 = [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638]
A089473 += [9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2]


def test_the_published_values_of_the_eight_puzzle():
    table = distance_table()
    assert (table.histogram, len(table), round(table.mean, 2)) == (A089473, 181_440, 21.97)
    assert {board.line for board in table.boards(31)} == {HARDEST, "647/850/321"}


@pytest.mark.parametrize(("columns", "longest"), [(2, 6), (3, 21), (4, 36), (5, 55)])
def test_the_longest_solutions_of_a151944(columns, longest):
    assert sum(1 for _ in levels(Board.ordered(2, columns))) - 1 == longest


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


def test_the_blank_is_not_a_tile():
    board, goal = Board("102/345/678"), Board("012/345/678")
    assert (misplaced(board, goal), manhattan(board, goal)) == (1, 1)


def test_a_move_is_the_number_of_the_tile():
    assert solve("123/456/708").moves == [8]


def test_linear_conflict_is_never_too_high_where_counting_pairs_is():
    table, tricky = distance_table(), Board("087/654/321")
    assert (table[tricky], fifteen_puzzle.per_pair(tricky, GOAL)) == (28, 32)
    assert all(linear_conflict(p, GOAL) <= moves for p, moves in table.of_position.items())
    assert linear_conflict(tricky, GOAL) == 28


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


@pytest.mark.parametrize("heuristic", HEURISTICS.values())
@pytest.mark.parametrize("goal", ["123/450", "102/345", "12/30/45/67"])
def test_each_heuristic_is_admissible_for_any_goal(heuristic, goal):
    table = distance_table(goal)
    assert all(heuristic(p, table.goal) <= moves for p, moves in table.of_position.items())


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


def test_korfs_first_position():
    solution = solve(fifteen_puzzle.KORF_1, seconds=None)
    assert (len(solution.moves), solution.optimal) == (57, True)
    assert replayed(fifteen_puzzle.KORF_1, solution.moves)


@pytest.mark.parametrize("size", SIZES)
@settings(max_examples=8)
@given(data=st.data())
def test_the_hand_method_solves_any_board_and_leaves_locked_tiles_alone(size, data):
    puzzle = data.draw(puzzles(*size))
    *steps, _ = PROGRAMS["by_hand"].search(puzzle)
    for _, (stage, before, after) in steps:
        assert all(before[place] == after[place] for place in stage.locked)
    assert replayed(puzzle, solve(puzzle, program="by_hand").moves)


def test_the_hand_method_meets_its_trap_and_a_small_last_square():
    assert eight_puzzle.trapped() == (420, 2520)
    steps = list(PROGRAMS["by_hand"].search(Puzzle("132/406/578")))
    assert [state[0].name for kind, state in steps if kind == "stage"][:2] == ["free", "turn"]
    assert (len(distance_table("12/30")), len(distance_table("12/30").levels) - 1) == (12, 6)


@pytest.mark.parametrize("size", [(3, 5), (5, 5), (6, 6)])
def test_a_big_board_is_solved_by_hand_and_not_called_optimal(size):
    goal = Board.ordered(*size)
    board = shuffled(20, goal, seed=1)
    solution = solve(board)
    assert (solution.optimal, solution.boards[-1]) == (False, goal)
    assert "may not be optimal" in solution.summary
    assert len(solve(board, heuristic=linear_conflict).moves) == 20


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_stopped_search_reports_a_true_bound(program):
    bounds = []
    for steps in 0, 1, 2, 7, 20:
        with pytest.raises(Stopped, match="can be solved, and needs at least") as stop:
            solve(HARDEST, program=program, steps=steps)
        bounds.append(stop.value.at_least)
    assert bounds == sorted(bounds)
    assert 21 <= bounds[0] <= bounds[-1] <= 31


def test_the_bound_rises_as_the_search_goes_on():
    with pytest.raises(Stopped) as stop:
        solve(HARDEST, program="a_star", steps=20_000)
    assert stop.value.at_least == 29


def test_a_search_stops_when_its_memory_is_full(monkeypatch):
    monkeypatch.setattr(programs, "MEMORY", 100_000)
    with pytest.raises(Stopped, match="filled the memory"):
        solve(HARDEST, program="a_star", seconds=None)
    run = Run(Puzzle(HARDEST), "breadth_first").advance()
    assert (run.advance().status, run.position) == (Status.OUT_OF_MEMORY, run.room)


def test_a_learners_heuristic_gets_boards_and_is_not_vouched_for():
    def rows_away(board, goal):
        return sum(abs(board.cell_of(t)[0] - goal.cell_of(t)[0]) for t in range(1, 9)) * 1.5

    solution = solve("413/506/278", heuristic=rows_away)
    assert (solution.optimal, solution.boards[-1]) == (False, GOAL)
    with pytest.raises(InputError, match=r"gave None for Board\('413/506/278'\)"):
        solve("413/506/278", heuristic=lambda board, goal: None)
    with pytest.raises(InputError, match="'manhattan'"):
        solve("413/506/278", heuristic="taxi")


def test_a_learners_program_has_its_route_checked():
    def cheat(puzzle):
        yield "found", [puzzle.start, puzzle.goal.position]

    assert solve("123/456/708", program=cheat).moves == [8]
    with pytest.raises(InputError, match="is not one"):
        solve(HARDEST, program=cheat)


def test_shuffles_are_exact_seeded_and_bounded():
    assert [distance_table()[shuffled(n, seed=n)] for n in (0, 7, 31)] == [0, 7, 31]
    assert shuffled(20, seed=3) == shuffled(20, seed=3) != shuffled(20, seed=4)
    with pytest.raises(InputError, match="more than 31 moves"):
        shuffled(32)

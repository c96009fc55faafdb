import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwidgets.course.lessons import eight_puzzle
from gridwidgets.sliding import PROGRAMS, Puzzle, solve
from tests.sliding.boards import SIZES, puzzles, replayed


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
@settings(max_examples=8)
@given(data=st.data())
def test_the_hand_method_solves_any_board_and_leaves_locked_tiles_alone(size, data):
    puzzle = data.draw(puzzles(*size))
    *steps, _ = PROGRAMS["by_hand"].search(puzzle)
    for _, (stage, before, after) in steps:
        assert all(before[place] == after[place] for place in stage.locked)
    assert replayed(puzzle, solve(puzzle, program="by_hand").moves)


@pytest.mark.slow
def test_the_trap_is_met_in_a_sixth_of_the_positions():
    assert eight_puzzle.trapped() == (420, 2520)


def test_a_trapped_tile_is_freed_before_the_turn():
    steps = list(PROGRAMS["by_hand"].search(Puzzle("132/406/578")))
    assert [state[0].name for kind, state in steps if kind == "stage"][:2] == ["free", "turn"]

import pytest

from gridwidgets import Stopped
from gridwidgets.sudoku import ARTICLE, solutions
from tests.sudoku.puzzles import MANY, NONE


def test_solutions_tells_none_one_and_many_apart():
    assert [len(solutions(puzzle)) for puzzle in (NONE, ARTICLE, MANY)] == [0, 1, 2]


def test_a_stopped_count_says_that_there_may_be_more():
    with pytest.raises(Stopped, match="may be more"):
        solutions("." * 81, limit=None, steps=200)

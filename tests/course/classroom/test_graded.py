import pytest

from gridwidgets.course import ProblemSet
from gridwidgets.course.classroom.graded import graded_set
from gridwidgets.cutting import cut


def test_the_graded_set_has_thirty_different_problems_or_more():
    graded = ProblemSet.graded()
    assert len(set(graded)) >= 30


@pytest.mark.slow
def test_the_graded_set_is_what_its_recipe_makes():
    graded = ProblemSet.graded()
    assert str(graded) == str(graded_set())


def test_each_graded_problem_has_one_cut():
    for task in ProblemSet.graded():
        program = "growth" if task.puzzle.size < 8 else "filters"
        assert cut(task.puzzle, program=program).summary == "1 cut in all."

import pytest

from gridwidgets.course import Quiz
from tests.course.exercises.collecting import every


@pytest.mark.parametrize("quiz", every(Quiz))
def test_a_quiz_has_one_right_answer_and_explains_all(quiz):
    assert sum(choice.right for choice in quiz.choices) == 1
    assert quiz._repr_html_().count("<details") == len(quiz.choices)

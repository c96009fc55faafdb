import pytest

from gridwidgets.course import EXERCISES

SAFE, BORDER = EXERCISES["17.safe"], EXERCISES["03.border"]


def only_a_docstring(part, cells):
    """To do."""


def only_dots(part, cells): ...


@pytest.mark.parametrize("blank", [only_a_docstring, only_dots, lambda part, cells: ...])
def test_a_function_with_nothing_in_it_is_not_done_yet(blank):
    assert BORDER.check(blank).outcome == "undone"


def test_falling_off_the_end_may_stand_for_no():
    def safe(queens, column):
        if SAFE.solution(queens, column):
            return True
        return None

    verdict = SAFE.check(safe)
    assert verdict
    assert "return False" in verdict.message


def test_falling_off_the_end_does_not_stand_for_yes():
    def safe(queens, column):
        if not SAFE.solution(queens, column):
            return False
        return None

    verdict = SAFE.check(safe)
    assert verdict.outcome == "failed"
    assert "reaches its end without a return" in verdict.message


def test_a_function_that_prints_its_answer_is_told_to_return_it():
    verdict = BORDER.check(lambda part, cells: print(BORDER.solution(part, cells)))
    assert verdict.outcome == "failed"
    assert "without a return" in verdict.message

import sys

import pytest

from gridwidgets.course import EXERCISES, FunctionExercise
from gridwidgets.search import watchdog

FUNCTIONS = [name for name, e in EXERCISES.items() if isinstance(e, FunctionExercise)]
SAFE = EXERCISES["17.safe"]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_SECONDS", 0.03)


def endless(*arguments):
    while True:
        pass


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_exercise_stops_an_endless_loop_and_names_its_line(name, impatient):
    verdict = EXERCISES[name].check(endless)
    assert verdict.outcome == "failed"
    assert "did not finish" in verdict.message
    assert "in endless: “" in verdict.message


def test_a_function_that_is_slow_in_every_case_is_stopped(monkeypatch):
    monkeypatch.setattr(watchdog, "UNWEIGHED_SECONDS", 60)
    monkeypatch.setattr(watchdog, "MOST_SECONDS", 0)
    assert "too slow" in SAFE.check(SAFE.solution).message


def test_an_error_names_the_learners_line():
    def safe(queens, column):
        return queens[99]

    assert "in safe: “return queens[99]”" in SAFE.check(safe).message


def test_a_function_that_exits_fails_like_any_other():
    assert "raised SystemExit" in SAFE.check(lambda queens, column: sys.exit()).message


def test_printing_in_a_loop_does_not_bury_the_verdict(capsys):
    def safe(queens, column):
        for n in range(50):
            print(n)
        return "no"

    SAFE.check(safe)
    notice, *lines = capsys.readouterr().out.splitlines()
    assert "Only the end" in notice
    assert len(lines) == 20

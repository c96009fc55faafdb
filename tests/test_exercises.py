import html
from importlib import import_module
from pkgutil import iter_modules

import pytest

from gridwidgets import InputError
from gridwidgets.course import (
    FunctionExercise,
    NumberExercise,
    Quiz,
    lessons,
    source,
)
from gridwidgets.course.exercises.exercise import Exercise
from gridwidgets.course.lessons import own, shapes, start, work_table


def every(kind):
    modules = [
        import_module(f"{lessons.__name__}.{m.name}") for m in iter_modules(lessons.__path__)
    ]
    return [
        pytest.param(value, id=name)
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, kind)
    ]


@pytest.mark.parametrize("exercise", every(Exercise))
def test_the_solution_passes_and_each_known_mistake_fails(exercise):
    solution = exercise.solution() if isinstance(exercise, NumberExercise) else exercise.solution
    assert exercise.check(solution).passed
    assert exercise.mistakes
    for mistake in exercise.mistakes:
        verdict = exercise.check(mistake)
        assert verdict.outcome == "failed"
        assert verdict.picture or not isinstance(exercise, FunctionExercise)
    assert exercise.help.count("<details") == 3


@pytest.mark.parametrize("exercise", every(FunctionExercise))
def test_any_answer_gets_a_verdict_and_not_a_traceback(exercise):
    assert exercise.check(lambda *_: None).outcome == "undone"
    for nonsense in "text", [[]], {"a": 1}, [(0.5, "x")], object():
        assert exercise.check(lambda *_, answer=nonsense: answer).outcome == "failed"
    assert "ZeroDivisionError" in exercise.check(lambda *_: 1 / 0).message
    assert "function itself" in exercise.check(3).message


@pytest.mark.parametrize("exercise", every(FunctionExercise))
def test_the_solution_as_shown_can_be_pasted_into_a_cell(exercise):
    names = {}
    exec(html.unescape(exercise.help.split("<pre>")[1].split("</pre>")[0]), names)
    assert exercise.check(names[exercise.solution.__name__]).passed


@pytest.mark.parametrize("quiz", every(Quiz))
def test_a_quiz_has_one_right_answer_and_explains_all(quiz):
    assert sum(choice.right for choice in quiz.choices) == 1
    assert quiz._repr_html_().count("<details") == len(quiz.choices)


def test_the_smallest_failing_case_is_the_one_drawn():
    verdict = shapes.one_piece.check(lambda cells: True)
    assert verdict.picture.description == "A shape of 2 cells with 2 parts coloured"


def test_a_number_is_undone_low_or_not_a_number():
    messages = [start.domino_halves.check(answer).message for answer in (None, 0, "3")]
    assert [m.split()[-1] for m in messages] == ["it.", "low.", "'3'."]


def test_a_drawing_is_checked_as_it_is_made(close_widgets):
    desk = start.uncuttable.editor()
    desk.editor.text.value = "##/##"
    assert "has 2 cuts" in desk.verdict.value
    desk.editor.text.value = "###/.#."
    assert "Right" in desk.verdict.value


def test_source_is_the_real_source():
    assert source(start.part_size)._repr_markdown_().startswith("```python\ndef part_size(")
    with pytest.raises(InputError):
        source(len)


def test_a_drawing_exercise_offers_its_marks_and_saves_its_solution(close_widgets):
    desk = own.long_way_round.editor()
    assert [kind for _, kind in desk.editor.tool.options] == ["#", "o", "x"]
    assert 'aria-label="o.x/#.#/' in desk._repr_mimebundle_()[0]["text/html"]


def test_a_slip_is_placed_in_the_learners_own_lines():
    assert "at line 1, column 6" in work_table.mend_and_finish.check("H2(8), F3(2)").message

import re

from gridwidgets.course import EXERCISES, NumberExercise
from gridwidgets.grid import Shape
from tests.notebooks import Notebook

BORDER, COUNT = EXERCISES["03.border"], EXERCISES["00.domino_halves"]


def around(cell):
    row, column = cell
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


def border(part, cells):
    return {cell for cell in cells if cell not in part and around(cell) & set(part)}


def blank(part, cells):
    return None


def wrong(part, cells):
    return set() if 1 < 2 else None


def test_an_id_is_the_lessons_number_a_dot_and_a_name():
    assert all(re.fullmatch(r"\d\d\.\w+", name) for name in EXERCISES)
    assert [name[:2] for name in EXERCISES] == sorted(name[:2] for name in EXERCISES)


def test_a_verdict_is_true_only_if_the_answer_passed():
    assert [bool(BORDER.check(answer)) for answer in (border, wrong, blank)] == [True, False, False]


def test_the_latest_answer_is_kept_with_its_verdict_under_the_id(notebook):
    notebook.run(lambda: COUNT.check(999))
    assert notebook.files[0].name == "00.domino_halves.answer.json"
    kept = notebook.stored["now"]
    assert (kept["answer"], kept["outcome"]) == (["999"], "failed")


def test_a_function_is_kept_with_its_helpers(notebook):
    notebook.run(lambda: BORDER.check(border))
    names = {}
    exec("\n".join(notebook.stored["now"]["answer"]), names)
    assert BORDER.check(names["border"])


def test_a_blank_cell_shows_the_answer_that_passed_and_replaces_nothing(notebook):
    notebook.run(lambda: BORDER.check(border))
    verdict = notebook.run(lambda: BORDER.check(blank), cell="a cell of a new edition")
    assert "You passed this before" in verdict.earlier
    assert "def border" in verdict.earlier
    assert not verdict
    assert notebook.stored["now"]["outcome"] == "passed"


def test_no_number_of_wrong_answers_erases_one_that_passed(notebook):
    for answer in [COUNT.solution(), *range(1000, 1060)]:
        notebook.run(lambda answer=answer: COUNT.check(answer))
    assert f"<pre>{COUNT.solution()}</pre>" in notebook.run(lambda: COUNT.check(None)).earlier


def test_a_last_try_is_shown_as_text(notebook):
    notebook.run(lambda: BORDER.check(wrong))
    assert "1 &lt; 2" in notebook.run(lambda: BORDER.check(blank)).earlier


def test_a_new_edition_beside_the_old_one_knows_what_was_passed(notebook):
    notebook.run(lambda: BORDER.check(border))
    new = Notebook(notebook.path.parent, "lesson-new")
    assert "You passed this before" in new.run(lambda: BORDER.check(blank)).earlier


def test_a_drawing_comes_back_passed_in_any_cell(notebook):
    exercise = EXERCISES["00.uncuttable"]
    notebook.run(exercise.editor).editor.value = exercise.solution
    again = notebook.run(exercise.editor, cell="b")
    assert again.editor.value == Shape.parse(exercise.solution)
    assert "Right" in again.verdict.value


def test_an_exercise_with_no_id_is_kept_under_its_cell(notebook):
    own = NumberExercise(solution=lambda: 4, hints=("", ""), explanation="")
    notebook.run(lambda: own.check(4))
    assert notebook.files[0].name == "a.answer.json"


def test_a_damaged_answer_is_named_under_the_verdict(notebook):
    notebook.run(lambda: COUNT.check(1))
    notebook.files[0].write_text("?")
    assert "answer.json.damaged" in notebook.run(lambda: COUNT.check(None)).earlier

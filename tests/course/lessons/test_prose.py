import json

import pytest

from tests.course.lessons.prose import Lesson


@pytest.fixture
def lesson(tmp_path):
    text = "There are 1,462 cuts of **thirty-six**\ncells, or 4.5 each. " + "And so on. " * 500
    cells = [
        {"cell_type": "markdown", "source": [text]},
        {"cell_type": "code", "source": ["# 7 parts"], "outputs": [{"text": ["7 parts"]}]},
    ]
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells}), "utf-8")
    return Lesson("a", tmp_path)


def test_wrapping_and_emphasis_do_not_hide_a_phrase(lesson):
    lesson.says("1,462 cuts of thirty-six cells")


@pytest.mark.parametrize(
    "phrase",
    ["62 cuts", "462 cuts", "are 1", "are 1,46", "six cells", "of thirty", "or 4", "5 each"],
)
def test_a_number_does_not_match_inside_a_longer_one(lesson, phrase):
    with pytest.raises(pytest.fail.Exception, match="does not say"):
        lesson.says(phrase)


def test_what_a_cell_prints_is_not_prose(lesson):
    assert lesson.printed("{} parts") == [7]
    with pytest.raises(pytest.fail.Exception, match="does not say"):
        lesson.says("7 parts")


def test_a_repeated_phrase_is_refused(lesson):
    with pytest.raises(pytest.fail.Exception, match="500 times"):
        lesson.says("And so on")


def test_a_failure_shows_the_phrase_and_only_the_nearest_passage(lesson):
    with pytest.raises(pytest.fail.Exception, match=r"(?s)1,463 cuts.*1,462 cuts") as failure:
        lesson.says("There are 1,463 cuts")
    assert len(str(failure.value)) < 200

import pytest

from gridwidgets.draw.layers import Labels
from gridwidgets.sudoku import ARTICLE, check
from gridwidgets.sudoku.geometry import name_of
from gridwidgets.sudoku.pictures import SMALL, SUPPOSED, verdict_scene


def pencil_marks(transcript, table):
    """Each as a name and a digit, with whether the supposition strikes it."""
    scene = verdict_scene(check(ARTICLE, transcript).steps[-1][1], table)
    return {
        (name_of(9 * int(y) + int(x)), int(text)): layer.colour == SUPPOSED
        for layer in scene.layers
        if isinstance(layer, Labels) and layer.size == SMALL
        for (x, y), text in zip(layer.points, layer.texts, strict=True)
    }


def struck(marks):
    return {mark for mark, is_struck in marks.items() if is_struck}


@pytest.mark.parametrize("table", [True, False])
def test_a_digit_with_no_place_is_shown_struck_all_through_its_house(table):
    transcript = "D8?3{!D9(3str)}"
    assert check(ARTICLE, transcript).ok
    marks = pencil_marks(transcript, table)
    in_row = {(cell, digit) for cell, digit in marks if digit == 3 and cell[1] == "9"}
    assert in_row == {("E9", 3), ("F9", 3)} <= struck(marks)


@pytest.mark.parametrize("table", [True, False])
def test_a_cell_with_no_digit_is_shown_with_all_its_candidates_struck(table):
    transcript = "G8?9{!I8}"
    assert check(ARTICLE, transcript).ok
    marks = pencil_marks(transcript, table)
    assert {mark for mark in marks if mark[0] == "I8"} == {("I8", 9)} <= struck(marks)


def test_the_work_table_shows_all_that_a_supposition_strikes_and_no_more():
    expected = {(cell, 3) for cell in ["A8", "D1", "D2", "D6", "E9", "F9"]}
    assert struck(pencil_marks("D8?3{!D9(3str)}", table=True)) == expected


def test_without_the_work_table_only_the_dead_end_is_shown():
    assert struck(pencil_marks("D8?3{!D9(3str)}", table=False)) == {("E9", 3), ("F9", 3)}


def test_a_refused_supposition_shows_what_it_has_struck_and_what_is_left():
    marks = pencil_marks("G8?9{!H8}", table=True)
    assert (marks["H8", 9], marks["H8", 5]) == (True, False)

from math import comb

from gridwidgets.course.lessons.filters import CLIPPED
from gridwidgets.course.lessons.sat import clause_count, two_rooms
from gridwidgets.cutting import EXAMPLES, cut
from gridwidgets.grid import normalised, pieces
from gridwidgets.search import Run
from gridwidgets.search.learning import clause_learning
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("08-sat")


def test_the_crab_has_three_parts_and_the_comet_five():
    lesson.says(f"Here is the Crab, to be cut in {spelt(EXAMPLES['Crab'].parts)}")
    lesson.says(f"on a puzzle with {spelt(EXAMPLES['Comet'].parts)} parts")


def test_naming_parts_in_order_leaves_a_sixth_of_the_models():
    (without,) = lesson.printed("without the rule: {} models")
    (ordered,) = lesson.printed("with the rule: {} models")
    assert without == 6 * ordered
    lesson.says(
        "three letters can be shuffled in six ways, so the rule leaves a sixth of the models"
    )


def test_the_right_room_is_the_clipped_chessboard():
    lesson.says("The right one is the clipped chessboard from lesson 6")
    assert normalised(max(pieces(two_rooms().shape.cells), key=len)) == normalised(CLIPPED.cells)


def test_the_two_rooms_cannot_be_covered():
    lesson.says("which cannot be covered")
    assert not cut(two_rooms().shape, 10).cuts


def test_with_learning_a_longer_room_adds_no_conflicts():
    lesson.says("Learning makes the easy room cost nothing")
    runs = [Run(two_rooms(columns), clause_learning).advance() for columns in (1, 2, 4, 6, 8)]
    assert len({run.counts["conflict"] for run in runs}) == 1


def test_each_cell_in_four_parts_needs_one_clause_and_six_more():
    lesson.says("A shape of 12 cells is cut into four parts")
    assert clause_count.solution() == 12 * (1 + comb(4, 2))
    lesson.says(
        f"One clause, and one for each of {spelt(comb(4, 2))} pairs, for each of twelve cells"
    )

from gridwidgets.course.lessons.common import small_cell_sets
from gridwidgets.course.lessons.cut_line import LOOP
from gridwidgets.cutting import EXAMPLES, Shape, cut
from gridwidgets.grid import is_connected
from gridwidgets.grid.edges import gaps
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("05-program-4-the-cut")


def test_most_lines_give_unequal_areas():
    lesson.says("Most lines give unequal areas")
    unequal, unlike, cuts = lesson.table("What becomes of the lines").values()
    assert all(unequal[shape] > unlike[shape] + cuts[shape] for shape in unequal)


def test_both_parts_of_a_loop_can_have_24_cells():
    assert [len(part) for part in LOOP] == [24, 24]
    lesson.says(f"you can give each of them {len(LOOP[0])}")


def test_only_the_whole_boundary_halves_the_ring():
    lesson.says("Program 4A has finished and found nothing")
    assert not cut(EXAMPLES["Ring"], program="line").cuts
    assert cut(EXAMPLES["Ring"], program="boundary").cuts


def test_no_shape_smaller_than_the_ring_has_a_hole():
    lesson.says("The Ring is the smallest connected shape that 4B can halve and 4A cannot")
    smaller = small_cell_sets(3, 3, len(EXAMPLES["Ring"].shape) - 1)
    assert max(map(len, smaller)) == 7
    assert all(len(gaps(frozenset(cells))) == 1 for cells in smaller if is_connected(cells))


def test_a_square_of_two_has_two_straight_lines_and_four_bent_ones():
    lesson.says("does program 4A judge on a square of 2 by 2 cells?")
    counts = cut(Shape.rectangle(2, 2), program="line").counts
    lesson.says(
        f"{spelt(counts['found'])} straight lines, and "
        f"{spelt(counts['unequal'])} that snip off a corner"
    )

from gridwidgets.course.lessons.placement import ways_to_move
from gridwidgets.sudoku import ARTICLE, check, solutions
from gridwidgets.sudoku.article import PLACEMENT, PLACEMENT_AS_PRINTED
from gridwidgets.sudoku.geometry import cell_named
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("14-sudoku-placement")


def test_a_true_guess_is_refused():
    digit = solutions(ARTICLE)[0].digits[cell_named("I9")]
    lesson.says(f"In the solution, I9 does hold {digit}")
    assert not check(ARTICLE, f"I9-{digit}").ok


def test_row_eight_has_three_givens_outside_the_last_box():
    first, second, third = ARTICLE.line[63:69].replace(".", "")
    lesson.says(f"Row 8 has its {first}, {second} and {third} outside the bottom right box")


def test_nine_digits_have_512_choices_of_direction():
    lesson.says(f"We can try all {2**9} choices")


def test_27_choices_send_two_down_from_each_mini_row():
    ways = ways_to_move().count((2, 2, 2))
    lesson.says(f"(2, 2, 2): {ways} means that {ways} choices send two down from each")


def test_as_many_digits_move_down_from_each_mini_row():
    lesson.says("The three numbers are always equal!")
    assert set(ways_to_move()) == {(k, k, k) for k in range(4)}


def test_the_braids_and_two_ropes_make_56():
    ways = ways_to_move()
    ropes = spelt(ways.count((0, 0, 0)) + ways.count((3, 3, 3)))
    lesson.says(f"there are {ways.count((2, 2, 2))} more, and {ropes} ropes make {len(ways)}")


def test_the_top_row_has_five_empty_cells():
    empty = ARTICLE.line[:9].count(".")
    lesson.says(f"Row 1 has {spelt(empty)} empty cells. For {spelt(empty - 1)} of them")


def test_the_printed_transcript_has_four_slips():
    slips = sum(a != b for a, b in zip(PLACEMENT_AS_PRINTED, PLACEMENT, strict=True))
    lesson.says(f"as the article printed it, with {spelt(slips)} slips")
    lesson.code(PLACEMENT_AS_PRINTED)

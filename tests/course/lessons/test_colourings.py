from math import comb, factorial, perm

from gridwidgets.course.lessons.colourings import how_many_quiz
from gridwidgets.cutting import EXAMPLES, Shape, cut
from gridwidgets.cutting.programs.colourings.tuned import colourings_formula
from gridwidgets.kit.widgets.player.player import BUDGET
from gridwidgets.search import Run
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("02-program-1-colourings")


def tabled_colourings():
    sizes = [(12, 2), (12, 3), (12, 4), (18, 2), (18, 3), (20, 4), (24, 3)]
    lesson.code(f"sizes = {sizes}")
    return [colourings_formula(cells, parts) for cells, parts in sizes]


def test_the_bird_has_exactly_one_cut():
    shape = EXAMPLES["Bird"].shape
    cuts = cut(shape).count()
    assert cuts == 1
    lesson.says(f"It has {spelt(len(shape))} cells and exactly {spelt(cuts)} cut")


def test_four_cells_can_be_chosen_from_nine_in_126_ways():
    assert how_many_quiz.answer == str(comb(9, 4))
    lesson.says("In how many ways can four more cells be chosen from the other nine?")
    lesson.says(f"{comb(9, 4)} ✓ Right. 9 × 8 × 7 × 6, divided by the {factorial(4)} orders")


def test_counting_every_order_gives_3024():
    lesson.says(f"{perm(9, 4):,} ✗ Not this one. That is 9 × 8 × 7 × 6")


def test_the_slab_gains_a_fourth_cut_when_parts_may_be_in_pieces():
    lesson.says("The Slab then gains a fourth cut")
    assert [cut(EXAMPLES["Slab"].shape, connected=c).count() for c in (True, False)] == [3, 4]


def test_the_player_stops_after_a_million_steps():
    lesson.says("The player stops after a million steps")
    assert BUDGET == 1_000_000


def test_naming_only_the_first_part_repeats_a_cut_into_four_six_times():
    named = comb(7, 1) * comb(6, 2) * comb(4, 2)  # eight cells, with cell 1 in A
    lesson.says(f"every cut into four, {spelt(named // colourings_formula(8, 4))} times")


def test_a_rectangle_of_six_has_three_cuts_in_three():
    cuts = cut(Shape.rectangle(2, 3), 3).count()
    lesson.says(f"a 2 by 3 rectangle in three parts. Only {spelt(cuts)} are cuts")


def test_twelve_cells_have_462_colourings():
    twelve = colourings_formula(12, 2)
    lesson.says(f"Twelve cells have {twelve:,} colourings in two parts")
    lesson.says(f"That is about {twelve} × {twelve}")


def test_twice_the_cells_have_over_a_million_colourings():
    lesson.says("About how many have 24 cells?")
    lesson.says(f"Over a million ✓ Right. There are {colourings_formula(24, 2):,}")


def test_two_more_cells_nearly_quadruple_the_colourings():
    lesson.says("Two more cells nearly quadruple it")
    assert 3.7 < colourings_formula(26, 2) / colourings_formula(24, 2) < 4


def test_raising_the_limit_to_three_million_counts_one_more_row():
    rows = sum(100_000 < colourings <= 3_000_000 for colourings in tabled_colourings())
    lesson.code("QUICK = 100_000")
    lesson.says(f"Raise QUICK to three million and {spelt(rows)} more row is counted")


def test_24_cells_in_three_parts_take_over_25_minutes():
    lesson.says("Even at a million colourings a second, the last row would take over 25 minutes")
    assert 25 < tabled_colourings()[-1] / 1e6 / 60 < 27


def test_a_thousand_times_the_speed_buys_ten_more_cells():
    gains = {n: colourings_formula(24 + n, 2) / colourings_formula(24, 2) for n in range(2, 21, 2)}
    more = max(n for n, gain in gains.items() if gain < 1000)
    lesson.says(
        f"a thousand times faster could cope with only about {spelt(more)} more cells in two parts"
    )
    assert 800 < gains[10] < 1000


def test_the_corner_and_the_crab_have_the_sizes_given():
    corner, crab = EXAMPLES["Corner"], EXAMPLES["Crab"]
    lesson.says(
        f"The Corner has only {spelt(len(corner.shape))} cells, in {spelt(corner.parts)} parts"
    )
    lesson.says(f"Examples: {spelt(len(crab.shape))} cells, in {spelt(crab.parts)} parts")


def test_more_than_98_colourings_in_100_have_a_part_in_pieces():
    lesson.says("In every row, more than 98 colourings in 100 have a part in pieces")
    for name in "Bird", "Slab", "Square", "Corner":
        run = Run(EXAMPLES[name], "colourings").advance()
        assert run.counts["scattered"] > 0.98 * run.position


def test_eight_cells_in_four_parts_have_105_colourings():
    lesson.says("How many colourings has a shape of eight cells in four parts?")
    lesson.says(
        f"{colourings_formula(8, 4)} 7 partners for cell "
        "1, times 5 for the first cell left, times 3"
    )


def test_twelve_cells_have_more_colourings_in_four_parts_than_in_two():
    lesson.says("why do 12 cells have more colourings in four parts than in two?")
    assert colourings_formula(12, 4) > colourings_formula(12, 2)


def test_parts_of_one_cell_have_one_colouring():
    lesson.says(f"for twelve parts? (No: there is just {spelt(colourings_formula(12, 12))}.)")

from gridwidgets.course.lessons.common import steps_of
from gridwidgets.course.lessons.filters import BAR, CLIPPED, eighth_quiz, region_size
from gridwidgets.cutting import EXAMPLES, PROGRAMS, Puzzle, Shape, cut
from gridwidgets.cutting.programs.filters.colour_sums import colour
from gridwidgets.search import Run
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("06-program-5-filters")


def families_of_the_square():
    square = cut(EXAMPLES["Square"])
    return {frozenset(map(c.moved, square.puzzle.shape.symmetries)) for c in square.cuts}


def savings():
    """For each speed-up, how many times as many steps each puzzle takes without it."""
    steps = lesson.table("Each speed-up off in turn")
    with_all = steps.pop("all six")
    return {
        name.removeprefix("no "): {puzzle: without[puzzle] / with_all[puzzle] for puzzle in without}
        for name, without in steps.items()
    }


def test_the_bar_has_three_parts_of_six_cells():
    lesson.says(f"Watch it cut a rectangle in {spelt(BAR.parts)}")
    lesson.says(f"How often are there even {spelt(BAR.size)}, enough for part A?")
    lesson.says(f"The Bar has {BAR.shape.height} rows and {BAR.shape.width} columns")


def test_there_are_six_speed_ups():
    lesson.says(f"keeps the idea and adds {spelt(len(PROGRAMS['filters'].switches))} speed-ups")


def test_with_every_speed_up_off_it_is_program_3():
    off = dict.fromkeys(PROGRAMS["filters"].switches, False)
    lesson.says(f"With all {spelt(len(off))} off, this is program 3")
    five, three = (
        cut(EXAMPLES["Slab"], program=p) for p in (PROGRAMS["filters"].using(**off), "motions")
    )
    assert five.counts == three.counts


def test_the_square_of_four_has_22_halvings_and_8_symmetries():
    square = EXAMPLES["Square"].shape
    lesson.says(
        f"A 4 by 4 square has {cut(square).count()} "
        f"halvings and {len(square.symmetries)} symmetries"
    )


def test_the_square_of_four_has_five_families_of_four():
    sizes = sorted(map(len, families_of_the_square()))
    assert sizes == [2, 4, 4, 4, 4, 4]
    assert eighth_quiz.answer == str(len(sizes))
    fours, twos = spelt(sizes.count(4)), spelt(sizes.count(2))
    lesson.says(f"{len(sizes)} ✓ Right. {fours} families of four, and {twos} of two")


def test_the_square_of_four_has_eleven_halvings_up_to_turns():
    turns = cut(EXAMPLES["Square"]).count("rotation")
    lesson.says(f"{turns} ✗ Not this one. That counts turns as the same, but not flips")


def test_the_clipped_chessboard_does_not_weigh_a_multiple_of_three():
    lesson.says("Let a dark cell weigh 1 and a light one 2. Every packet weighs 3")
    weights = [2 - (r + c) % 2 for r, c in CLIPPED]
    lesson.says(f"the shape weighs {weights.count(1)} + {2 * weights.count(2)} = {sum(weights)}")
    assert sum(weights) % 3


def test_the_patterns_have_four_colours_and_nine():
    small, large = (len({colour(cell, period) for cell in BAR.shape}) for period in (2, 3))
    lesson.says(f"repeat a block of {spelt(small)} colours or of {spelt(large)}")


def test_three_cells_of_the_top_row_have_the_colour_vector_given():
    colours = [colour((0, column), 2) for column in range(3)]
    vector = tuple(map(colours.count, range(4)))
    lesson.says(
        f"the first three cells of the top row give {vector}: "
        f"{spelt(vector[0])} of a, {spelt(vector[1])} of b"
    )


def test_all_three_filters_are_at_work_near_step_800():
    lesson.says("back to about step 800, and Step on. All three filters are at work there")
    run = Run(BAR, "filters").advance(805)
    before = run.counts.copy()
    assert {"region", "symmetry", "colours"} <= set(run.advance(25).counts - before)


def test_the_second_cut_comes_after_step_800():
    lesson.says("Press Next cut twice, drag the long slider back")
    assert steps_of(BAR, "filters", "found")[1] > 800


def test_only_the_common_region_is_badly_missed():
    missed = [name for name, ratios in savings().items() if max(ratios.values()) > 1.5]
    assert missed == ["common region"]
    lesson.says(f"{spelt(len(missed))}. ✓ Right. The first filter leaves the others very little")


def test_three_speed_ups_save_a_little():
    lesson.says("Symmetries, colour vectors and forced packets each save a little")
    for name in "symmetries", "colour vectors", "forced packets":
        assert all(1 < savings()[name][puzzle] < 1.1 for puzzle in ("Bar", "4 by 6 in 3"))


def test_two_speed_ups_save_nothing():
    lesson.says("The rarest cell and remembered failures save nothing here")
    for name in "rarest cell", "remembered failures":
        assert set(savings()[name].values()) == {1}


def test_alone_all_but_symmetries_help_and_colour_vectors_help_most():
    steps = {
        name: row["In pieces"] for name, row in lesson.table("Each speed-up by itself").items()
    }
    lesson.says("All of them help, except that this shape has no symmetry to use")
    assert [name for name in steps if steps[name] >= steps["none"]] == ["none", "only symmetries"]
    lesson.says("Alone, colour vectors even save the most")
    assert min(steps, key=steps.get) == "only colour vectors"


def test_quartering_a_square_of_six_takes_hundreds_of_thousands_of_steps():
    lesson.says("In four parts, this square already costs program 5 hundreds of thousands of steps")
    assert not Run(Puzzle(Shape.rectangle(6, 6), 4), "filters").advance(200_000).finished


def test_growth_cuts_a_square_of_six_into_small_parts_in_moments():
    lesson.says("then try six parts, or nine. Program 2 does all three in moments")
    for parts in 4, 6, 9:
        assert Run(Puzzle(Shape.rectangle(6, 6), parts), "growth").advance(50_000).finished


def test_two_slides_of_the_bar_leave_four_columns_and_two_rows():
    columns, rows = BAR.shape.width - 2, BAR.shape.height - 1
    assert region_size.solution() == columns * rows
    lesson.says("One motion slides two columns right, and the other slides one row down")
    lesson.says(
        f"{spelt(columns)} columns times {spelt(rows)} rows. A part needs {spelt(BAR.size)} cells"
    )

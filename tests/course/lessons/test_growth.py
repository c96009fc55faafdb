from gridwidgets.course.lessons.growth import orders
from gridwidgets.cutting import EXAMPLES, Puzzle, Shape
from gridwidgets.kit.widgets.player.player import BUDGET
from gridwidgets.search import Run
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("03-program-2-growth")


def test_growing_in_any_order_does_seven_times_the_work():
    built, different = lesson.printed("{} candidates in the Slab, but only {} different ones")
    lesson.says(f"That is about {spelt(round(built / different))} times the work")


def test_a_block_of_four_is_built_four_times():
    lesson.says("a little block of four cells is built four times")
    assert orders().description.startswith("4 pictures")


def test_take_or_refuse_counts_the_fixed_polyominoes():
    counts = lesson.table("Parts built")["Take or refuse"].values()
    lesson.says(f"Its published values begin {', '.join(map(str, counts))}, so")


def test_the_gain_is_enormous_with_three_or_four_parts():
    lesson.says("with three or four parts the gain is enormous")
    assert [EXAMPLES[name].parts for name in ("Crab", "Corner")] == [3, 4]
    work = lesson.table("Work done")
    for name in "Crab", "Corner":
        assert work["Program 1"][name] > 100 * work["Program 2"][name]


def test_the_comet_has_five_parts_and_the_cloud_six():
    comet, cloud = (spelt(EXAMPLES[name].parts) for name in ("Comet", "Cloud"))
    lesson.says(f"the Comet in {comet} and the Cloud in {cloud}")


def test_quartering_a_square_of_six_fits_the_players_budget():
    lesson.says("draw a 6 by 6 square and ask for four parts")
    assert Run(Puzzle(Shape.rectangle(6, 6), 4), "growth").advance(BUDGET).finished


def test_halving_a_square_of_six_outruns_the_players_budget():
    lesson.says("Then ask for two, and be ready to press Continue")
    assert not Run(Puzzle(Shape.rectangle(6, 6), 2), "growth").advance(BUDGET).finished


def test_a_rectangle_of_six_grows_the_top_row_and_three_ls():
    lesson.says("when it halves a rectangle of 2 by 3 cells?")
    run = Run(Puzzle(Shape.rectangle(2, 3)), "growth", prune=False).advance()
    lesson.says(f"The top row, and {spelt(run.counts['candidate'] - 1)} Ls inside")

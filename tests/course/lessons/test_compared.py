from itertools import pairwise

from gridwidgets.course.lessons.common import ENIGMA
from gridwidgets.cutting import Puzzle, Shape, cut
from gridwidgets.cutting.programs.colourings.tuned import colourings_formula
from gridwidgets.cutting.programs.motions.tuned import sets_formula
from gridwidgets.search import Run
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("07-five-programs-compared")


def test_the_filters_let_only_a_handful_of_motions_through():
    lesson.says("Program 5 lets only a handful of motions through")
    assert lesson.table("Halving a 4 by 4 square")["Things tried"]["5: motions let through"] < 10


def test_searching_motions_is_worse_than_brute_force_with_six_parts():
    twelve = Puzzle(Shape.rectangle(3, 4), 6)
    lesson.says(f"a rectangle of {spelt(len(twelve.shape))} cells, and change the number of parts")
    lesson.says("with six parts they are worse than brute force")
    for program in "motions", "filters":
        assert not Run(twelve, program).advance(colourings_formula(12, 6)).finished


def test_growth_gets_quicker_with_every_extra_part():
    lesson.says("Only program 2 gets quicker every time")
    steps = [cut(Shape.rectangle(3, 4), k, program="growth").steps for k in (2, 3, 4, 6)]
    assert all(later < earlier for earlier, later in pairwise(steps))


def test_growth_wins_on_24_cells_in_six_parts():
    lesson.says("We cut 24 cells into six parts")
    lesson.says(f"Program 2 ✓ Right. The parts have only {spelt(24 // 6)} cells")
    steps = lesson.table("24 cells")
    assert steps["growth"]["6"] < steps["filters"]["6"]


def test_enigma_54_has_48_cells():
    lesson.says(f"You met this puzzle in lesson 4. It has {len(ENIGMA.shape)} cells")
    lesson.says(f"Enigma 54 has {len(ENIGMA.shape)} cells")


def test_the_published_count_is_the_one_in_the_chart():
    lesson.says("It tried 34,885,420 of them")
    lesson.code('Count(34_885_420, "published")')


def test_the_filters_finish_enigma_54_in_a_few_hundred_steps():
    lesson.says("Program 5 finishes in a few hundred steps")
    assert 200 <= cut(ENIGMA, program="filters").steps < 600


def test_motions_take_tens_of_thousands_of_steps_on_enigma_54():
    lesson.says("the tens of thousands of steps that you saw in lesson 4")
    _, steps = Lesson("04-program-3-motions").printed("{} motions, {} steps")
    assert 20_000 <= steps < 100_000


def test_brute_force_needs_five_years_for_enigma_54():
    years = colourings_formula(len(ENIGMA.shape), 2) / 1e5 / (365 * 24 * 3600)
    assert 4.5 < years < 5.5
    lesson.says(
        f"a hundred thousand colourings a second, it would need about {spelt(round(years))} years"
    )


def test_enigma_54_has_47_targets_in_8_positions():
    targets = len(ENIGMA.shape) - 1
    lesson.says(f"{targets} targets times {sets_formula(targets + 1, 2) // targets} positions")

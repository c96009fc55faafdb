from itertools import combinations
from math import comb

from gridwidgets.course.lessons.meet import BAR, WEIGHTS, half_sums
from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Shape, cut, find_fault
from gridwidgets.search import Run
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("10-meet-in-the-middle")


def test_there_are_twelve_weights():
    lesson.says(f"Here are {spelt(len(WEIGHTS))} weights")


def test_some_weights_add_up_to_400():
    lesson.says("Can you pick some that add up to exactly 400?")
    assert any(sum(some) == 400 for n in range(len(WEIGHTS)) for some in combinations(WEIGHTS, n))


def test_brute_force_tries_4096_choices():
    whole = 2 ** len(WEIGHTS)
    lesson.says(f"brute force tries 2¹² choices, which is {whole:,}")
    lesson.says(f"Trying every left with every right would be {whole:,} again")


def test_each_side_has_64_choices():
    left = right = 2 ** (len(WEIGHTS) // 2)
    lesson.printed(f"({left}, {right})")
    lesson.says(f"Each side has only {left} choices")
    lesson.says(f"That was {left} steps to file and {right} to look up")


def test_a_partner_weighs_what_is_lacking():
    lesson.says(f"If a right choice weighs 240, its partner must weigh {400 - 240}")


def test_half_of_forty_weights_has_a_million_choices():
    lesson.says(
        "Forty weights have about a million million choices, "
        "but each half of them has only a million"
    )
    assert round(2**40 / 1e12) == round(2**20 / 1e6) == 1


def test_twenty_weights_take_two_thousand_tries_and_not_a_million():
    tries = half_sums.solution()
    lesson.says(f"turn a million tries into {spelt(round(tries / 1000))} thousand")
    lesson.says("There are 20 weights, split into two tens")
    lesson.says(f"{tries // 2:,} for each half, against more than a million for the whole")


def test_the_bars_five_motions_split_in_ten_ways():
    motions = BAR.parts - 1
    small, large = spelt(motions // 2), spelt(motions - motions // 2)
    ways = spelt(comb(motions, motions // 2))
    lesson.says(
        f"the Bar, now in {spelt(BAR.parts)} parts. A cut is part A and {spelt(motions)} motions"
    )
    lesson.says(f"a small half of {small} and a large half of {large}")
    lesson.says(f"{spelt(motions)} motions can be split into {small} and {large} in {ways} ways")
    lesson.says(f"every cut would be found {ways} times")


def test_the_split_picture_is_a_real_cut():
    split = Cut.parse("AABBCC/ADBECF/DDEEFF")
    assert not find_fault(Puzzle(split.shape, 6), split)


def test_the_filters_finish_no_shape_of_many_parts_within_the_budget():
    lesson.says("Program 5 gets a budget of 25,000 steps, which is not enough for any of them")
    lesson.code("count_table(many, pair, steps=25_000")
    rectangles = [Puzzle(Shape.rectangle(4, n), n) for n in (5, 6)]
    for puzzle in BAR, *rectangles, EXAMPLES["Comet"]:
        assert not Run(puzzle, "filters").advance(25_000).finished


def test_meeting_loses_on_the_halves_of_a_rectangle():
    lesson.says("We halve a rectangle of 4 by 6 cells")
    lesson.says("No. ✓ Right. There is nothing to split")
    steps = lesson.table("Two parts")
    assert steps["Program 5"]["4 by 6"] < steps["Program 8"]["4 by 6"]


def test_growth_beats_meeting_on_the_cloud():
    lesson.says("Program 2 is quicker still")
    growth, meet = (cut(EXAMPLES["Cloud"], program=name).steps for name in ("growth", "meet"))
    assert growth < meet

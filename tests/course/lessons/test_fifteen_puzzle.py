from functools import cache
from itertools import pairwise
from math import factorial

from gridwidgets.course.lessons.fifteen_puzzle import GOAL, rounds, three_tiles
from gridwidgets.sliding import Board, linear_conflict, parity, shuffled
from gridwidgets.sliding.patterns import _groups
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("13-fifteen-puzzle")


@cache
def rounds_of_the_opening_board():
    board = "1 2 0 10/5 9 8 3/14 13 15 4/7 6 11 12"
    lesson.code(f'board = Board.parse("{board}")')
    return rounds(Board(board))


def test_the_prize_board_is_one_swap_from_the_goal():
    swaps, steps = parity(GOAL.swap(14, 15))
    assert (swaps, steps) == (1, 0)
    lesson.says(
        f"only 14 and 15 exchanged. It is {spelt(swaps)} swap from the goal and the blank is home"
    )


def test_a_full_table_would_fill_ten_terabytes():
    terabytes = round(factorial(16) // 2 / 1e12)
    lesson.says(f"At one byte each, a full table would fill {spelt(terabytes)} terabytes")


def test_the_bound_climbs_in_twos():
    bounds = rounds_of_the_opening_board().column("Bound")
    (rise,) = {later - earlier for earlier, later in pairwise(bounds)}
    lesson.says(f"The bound climbs in {spelt(rise)}s")


def test_each_round_is_several_times_the_one_before():
    lesson.says("Each round is several times the one before, apart from the last")
    *whole, _ = (count.value for count in rounds_of_the_opening_board().column("Expanded"))
    assert all(later > 3 * earlier for earlier, later in pairwise(whole))


def test_counting_pairs_is_too_high():
    lesson.says("Counting pairs is too high")
    pairs, tiles, truth = lesson.printed(
        "pair: {} 2 for each tile that must leave: {} The truth: {}"
    )
    assert pairs > truth >= tiles


def test_the_patterns_have_three_six_and_six_tiles():
    # patterns_for would spend seconds on the tables. It turns the blank's corner to place 0.
    groups = _groups(GOAL.frame, blank=0)
    small, middle, large = map(spelt, sorted(map(len, groups)))
    lesson.says(f"Split the tiles into groups of {small}, {middle} and {large}")
    lesson.says(f"Our smallest pattern has {small} tiles")


def test_three_tiles_have_3360_placings():
    assert three_tiles.solution() == 16 * 15 * 14
    lesson.says(f"{three_tiles.solution()} 16 × 15 × 14")


def test_the_big_board_is_exactly_40_moves_from_home():
    lesson.code("big = shuffled(40, Board.ordered(5), seed=1)")
    goal = Board.ordered(5)
    least = linear_conflict(shuffled(40, goal, seed=1), goal)
    lesson.says(f"That board is exactly {least} moves from home")
    lesson.says(f"each of the {least} slides that shuffled it")

from math import factorial

from gridwidgets.sliding import Board, distance_table, parity
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("12-eight-puzzle")


def test_the_pictured_board_has_four_swaps_and_two_steps():
    lesson.code('swapping(Board.parse("123/704/586"))')
    swaps, steps = parity("123/704/586")
    lesson.says(f"we have {swaps} swaps and {steps} steps, which agree")


def test_the_last_square_has_twelve_positions_within_six_moves():
    table = distance_table("12/30")
    lesson.says(f"They pass through {spelt(len(table))} positions")
    lesson.says(f"in {spelt(len(table.histogram) - 1)} moves at most")


def test_half_of_all_arrangements_can_be_reached():
    assert 2 * len(distance_table()) == factorial(9)
    lesson.says(f"That is half of the {factorial(9):,} ways to arrange nine things")
    lesson.says(f"It is tried on all {len(distance_table()):,} positions")


def test_no_board_is_more_than_31_moves_from_home():
    lesson.says(f"never more than {len(distance_table().histogram) - 1} moves from home")


def test_only_two_boards_are_that_far():
    lesson.says(f"Only {spelt(distance_table().histogram[-1])} boards are that far")


def test_the_race_is_on_one_of_the_hardest_boards():
    table = distance_table()
    hardest = table.boards(len(table.histogram) - 1)
    lesson.says(f"Race them on one of the {spelt(len(hardest))} hardest boards")
    lesson.code('HeuristicRace("867/254/301"')
    assert Board("867/254/301") in hardest


def test_greedy_search_finds_a_long_way_quickly():
    lesson.says("It finds a long way, quickly ✓ Right")
    expanded, moves = lesson.table("Solving 124/085/736").values()
    assert min(expanded, key=expanded.get) == "Greedy"
    assert moves["Greedy"] > moves["Breadth first"]


def test_manhattans_lead_widens_with_the_distance():
    lesson.says("The gap widens with the distance")
    work = lesson.table("The work of A*")
    leads = [nodes / work["Manhattan"][moves] for moves, nodes in work["Misplaced"].items()]
    assert leads == sorted(leads)


def test_a_frame_of_six_reaches_half_of_720_arrangements():
    lesson.says("A frame of two rows and three columns holds five tiles")
    lesson.says(f"6 × 5 × 4 × 3 × 2 = {2 * len(distance_table('123/450'))} arrangements, and half")

from gridwidgets.cutting import Puzzle, Shape, find_fault
from gridwidgets.search import Run
from tests.course.lessons.prose import Lesson

lesson = Lesson("17-build-your-own")


def steps_to_halve(cells):
    """The steps of programs 1 and 2, and of the one that the lesson writes."""
    names = {"find_fault": find_fault}
    exec(lesson.code("def two_piles(puzzle, prune=True)"), names)
    programs = {"colourings": "colourings", "growth": "growth", "ours": names["two_piles"]}
    puzzle = Puzzle(Shape.rectangle(4, cells // 4))
    return {name: Run(puzzle, program).advance().position for name, program in programs.items()}


def test_two_piles_takes_the_most_steps_on_the_smallest_rectangle():
    lesson.says("On the smallest rectangle our program takes the most steps")
    steps = steps_to_halve(8)
    assert max(steps, key=steps.get) == "ours"


def test_by_sixteen_cells_two_piles_is_between_programs_1_and_2():
    lesson.says("By sixteen cells, pruning has put it ahead of program 1")
    lesson.says("But it does not catch program 2")
    steps = steps_to_halve(16)
    assert steps["growth"] < steps["ours"] < steps["colourings"]


def test_taking_the_newest_needs_far_fewer_visits_in_an_empty_room():
    lesson.says("Taking the newest needs far fewer visits in an empty room")
    oldest, newest = lesson.table("Work done").values()
    assert all(2 * newest[side] < oldest[side] for side in oldest)


def test_the_flood_and_a_star_find_routes_of_one_length():
    lesson.says("Both routes are shortest")
    _, flood, _, a_star = lesson.printed(
        "{} cells, for a route of {} moves | A*: {} cells, for a route of {} moves"
    )
    assert flood == a_star


def test_the_maze_kit_is_about_fifty_lines():
    lesson.says("The whole maze kit was about fifty lines")
    cells = "class Maze:", "def flood", "class MazeView", "Workbench(", "class Walk", "def a_star"
    lines = [line for cell in cells for line in lesson.code(cell).splitlines() if line]
    assert 40 <= len(lines) <= 60

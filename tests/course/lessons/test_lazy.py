import json
from importlib.resources import files

from gridwidgets.course.lessons.lazy import DRAGON, options, ragged
from tests.course.lessons.prose import Lesson, spelt

lesson = Lesson("11-lazy-motions")


def timings():
    # Found through a function, so that the file is still found if its package moves.
    package = options.__module__.rpartition(".")[0]
    return json.loads(files(package).joinpath("winners.json").read_text("utf-8"))["puzzles"]


def test_the_dragon_has_four_parts_of_nine_cells():
    parts, size = spelt(DRAGON.parts), spelt(DRAGON.size)
    lesson.says(f"the Dragon, in {parts} parts")
    lesson.says(f"It chooses {spelt(DRAGON.parts - 1)} motions for no reason at all")
    lesson.says(f"The Dragon has {parts} parts of {size} cells")
    lesson.says(f"Each of them can take {size} cells at most")


def test_tips_have_a_few_times_fewer_options_than_the_middle():
    lesson.says("Tips have a few times fewer options than the middle")
    *_, labels, _ring = options().layers
    numbers = [int(text) for text in labels.texts]
    assert 2 < max(numbers) / min(numbers) < 6


def test_the_rectangle_is_harder_than_the_ragged_shape():
    puzzle = ragged(8, 6)
    lesson.says(f"a ragged shape have {len(puzzle.shape)} cells, in {spelt(puzzle.parts)} parts")
    lesson.says("The rectangle. ✓ Right")
    steps = lesson.table("48 cells in 6")["Program 9"]
    assert steps["Rectangle"] > steps["Ragged"]


def test_six_programs_were_timed_on_sixty_puzzles():
    (programs,) = {len(entry["seconds"]) for entry in timings()}
    lesson.says(f"{spelt(programs)} programs were timed on each of {spelt(len(timings()))} puzzles")


def test_most_puzzles_that_nobody_finished_are_rectangles():
    lesson.says("Most of the dashes, where nobody finished, are smooth shapes")
    dashes = [entry["outline"] for entry in timings() if set(entry["seconds"].values()) == {None}]
    assert dashes.count("rectangle") > len(dashes) / 2

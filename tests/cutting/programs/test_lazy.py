from gridwidgets.course.lessons.lazy import DRAGON
from gridwidgets.cutting import EXAMPLES, Puzzle, Shape, cut
from tests.cutting.programs.checks import states


def test_a_lazy_motion_covers_the_cell_that_called_for_it():
    chosen = [(guess, cell) for guess, cell in states(DRAGON, "lazy", "motion") if cell]
    assert len(chosen) > 20
    assert all(guess.parts()[-1] & cell for guess, cell in chosen)


def test_marks_prune_the_search():
    plain = Puzzle(Shape(EXAMPLES["Lions"].shape.cells), 4)
    marked, bare = (cut(puzzle, program="lazy") for puzzle in (EXAMPLES["Lions"], plain))
    assert marked.counts["unfair"] > 100
    assert marked.steps < bare.steps
    assert marked.counts["found"] == 1

import pytest

from gridwidgets import InputError, Stopped
from gridwidgets.course import ProblemSet
from gridwidgets.course.classroom.graded import graded_set
from gridwidgets.cutting import Shape, add_marks, cut, make_problem, part_counts, removals
from gridwidgets.cutting.problems import making
from gridwidgets.cutting.problems.making import DIFFICULTIES, difficulty_of
from gridwidgets.grid import is_connected
from gridwidgets.grid.edges import gaps


def second_opinion(shape, parts, **rules):
    """Problems are proved by "auto", which never takes the SAT solver."""
    result = cut(shape, parts, program="sat", seconds=None, **rules)
    assert result.complete
    return result.cuts


@pytest.mark.parametrize(("cells", "parts"), [(8, 2), (12, 4), (18, 3), (20, 4), (30, 2), (30, 3)])
def test_a_made_problem_has_one_cut_for_many_seeds(cells, parts):
    shapes = [make_problem(cells, parts, seed) for seed in range(12)]
    for shape in shapes:
        assert len(shape) == cells >= 0.6 * shape.height * shape.width
        assert is_connected(shape.cells)
        assert set(str(shape)) <= set("#.\n")
        assert len(second_opinion(shape, parts)) == 1
    assert shapes[3] == make_problem(cells=cells, parts=parts, seed=3)
    assert len(set(shapes)) > 4


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("wanted", [True, False])
def test_flips_and_holes(seed, wanted):
    flipped = make_problem(18, 3, seed, flip=wanted)
    assert len(second_opinion(flipped, 3, flips=False)) == (not wanted)
    assert (len(gaps(make_problem(18, 3, seed, hole=wanted).cells)) > 1) == wanted


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_difficulty(difficulty):
    (only,) = second_opinion(make_problem(20, 4, 1, difficulty=difficulty), 4)
    assert difficulty_of(only) == difficulty


def test_many_dominoes():
    assert cut(make_problem(24, 12, seed=1), 12, program="growth").count() == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"cells": 21}, "Try 20 cells"),
        ({"cells": 12, "flip": True}, "mirror image"),
        ({"cells": 6, "parts": 2, "hole": True}, "8 cells"),
        ({"cells": 400}, "at most 200"),
        ({"parts": 1}, "parts"),
        ({"difficulty": "tough"}, "'easy'"),
        ({"flip": "yes"}, "flip"),
        ({"seed": "one"}, "seed"),
    ],
)
def test_an_impossible_request_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        make_problem(**arguments)


def test_a_request_that_is_never_met_ends(monkeypatch):
    monkeypatch.setattr(making, "MOST_CELLS_TRIED", 2000)
    with pytest.raises(Stopped, match=r"None of 100 shapes.*a flip and a hole"):
        make_problem(8, 2, 1, flip=True, hole=True, seconds=None)


@pytest.mark.parametrize(
    ("shape", "parts"), [("####/" * 4, 2), ("######/" * 4, 4), ("o##o/####", 2)]
)
@pytest.mark.parametrize("seed", range(3))
def test_marks_leave_one_cut(shape, parts, seed):
    shape = Shape.parse(shape.rstrip("/"))
    marked = add_marks(shape, parts, seed)
    assert marked == add_marks(shape, parts, seed)
    assert marked.cells == shape.cells
    assert shape.marks.items() <= marked.marks.items()
    assert len(second_opinion(marked, parts)) == 1


def test_marks_cannot_make_a_cut():
    with pytest.raises(InputError, match="No cut exists"):
        add_marks("###/.#.")
    with pytest.raises(Stopped):
        add_marks(Shape.rectangle(6, 6), seconds=0)


def test_the_variants():
    assert list(part_counts(Shape.rectangle(3, 4))) == [2, 3, 4, 6]
    assert part_counts("###/.#.").summary == "No number of parts works."
    assert list(removals(".....##/#.#####/#######/.#.####/.....#.")) == [(1, 6)]  # abaka
    assert list(removals("o#o#o")) == [(0, 0), (0, 2), (0, 4)]
    assert not removals("#")
    with pytest.raises(Stopped, match="time ran out on 2 parts"):
        part_counts(Shape.rectangle(6, 6), seconds=0)


def test_the_graded_set_is_what_its_recipe_makes_and_each_has_one_cut():
    graded = ProblemSet.graded()
    assert len(set(graded)) >= 30
    assert str(graded) == str(graded_set())
    for task in graded:
        program = "growth" if task.puzzle.size < 8 else "filters"
        assert cut(task.puzzle, program=program).summary == "1 cut in all."

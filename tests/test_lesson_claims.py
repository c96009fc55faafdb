"""Figures that the prose states without a cell that prints them."""

from math import comb, perm

from gridwidgets.course.lessons import colourings, growth, shapes
from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Shape, cut
from gridwidgets.cutting.programs.colourings import colourings_formula
from gridwidgets.grid import motions_between
from gridwidgets.grid.positions import records
from gridwidgets.search import Run
from gridwidgets.widgets.player import BUDGET


def test_lesson_1():
    cuts = cut(EXAMPLES["Slab"].shape).cuts
    assert sorted(next(motions_between(*found)).kind for found in cuts) == [
        "glide",
        "glide",
        "slide",
    ]
    kinds = [next(motions_between(*Cut.parse(text))).kind for text in shapes.MOTIONS.values()]
    assert kinds == ["slide", "turn", "mirror", "glide"]
    assert shapes.positions_quiz.answer == str(len(records(Shape.rectangle(2, 3).cells)))
    assert cut(Shape.rectangle(2, 7), limit=1).cuts


def test_lesson_2():
    assert cut(EXAMPLES["Bird"].shape).count() == 1
    assert (colourings.how_many_quiz.answer, perm(9, 4)) == (str(comb(9, 4)), 3024)
    assert (colourings_formula(12, 2), colourings_formula(24, 2)) == (462, 1_352_078)
    assert 3.7 < colourings_formula(26, 2) / colourings_formula(24, 2) < 4
    assert 25 < colourings_formula(24, 3) / 1e6 / 60 < 27
    assert 800 < colourings_formula(34, 2) / colourings_formula(24, 2) < 1000
    assert (cut(Shape.rectangle(2, 3), 3).count(), colourings_formula(12, 12)) == (3, 1)
    assert BUDGET == 1_000_000
    for name in "Bird", "Slab", "Square", "Corner":
        run = Run(EXAMPLES[name], "colourings").advance()
        assert run.counts["scattered"] > 0.98 * run.position


def test_lesson_3():
    assert growth.orders().description == "4 pictures"
    square = Shape.rectangle(6, 6)
    assert Run(Puzzle(square, 4), "growth").advance(BUDGET).finished
    assert not Run(Puzzle(square, 2), "growth").advance(BUDGET).finished

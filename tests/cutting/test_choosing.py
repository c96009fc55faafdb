import pytest

from gridwidgets.course.lessons.lazy import DRAGON, GEMS
from gridwidgets.cutting import Puzzle, Shape, cut, find_fault
from gridwidgets.cutting.problems.building import built


@pytest.mark.parametrize(
    ("puzzle", "program"),
    [
        (Puzzle(Shape.rectangle(20, 20)), "lazy"),
        (Puzzle(Shape.rectangle(14, 14), 4), "lazy"),
        (Puzzle(Shape(built(100, 2, seed=1))), "auto"),
        (GEMS, "auto"),
        (Puzzle(Shape.rectangle(20, 20), 5), "auto"),
        (Puzzle(Shape.rectangle(20, 20), 50), "auto"),
        (Puzzle(Shape.rectangle(14, 14), 49), "auto"),
    ],
)
def test_a_first_cut_comes_within_a_few_steps(puzzle, program):
    (found,) = cut(puzzle, program=program, limit=1, steps=1000, seconds=None).cuts
    assert not find_fault(puzzle, found)


@pytest.mark.slow
def test_auto_finds_the_766_quarterings_of_the_chessboard():  # OEIS A006067
    assert cut(Shape.rectangle(8, 8), 4, flips=False, seconds=None).count("symmetry") == 766


@pytest.mark.parametrize(
    ("puzzle", "name", "why"),
    [
        (Puzzle("####/####/####"), "growth", "only 12 cells"),
        (Puzzle(Shape.rectangle(6, 6), 9), "sweep", "few forms"),
        (Puzzle(Shape.rectangle(20, 20), 200), "lazy", "too many states"),
        (DRAGON, "lazy", "too many forms"),
        (Puzzle("####/####", connected=False), "colourings", "only 8 cells"),
        (Puzzle(Shape.rectangle(4, 6), 3, connected=False), "lazy", "in pieces"),
    ],
)
def test_auto_says_what_it_chose_and_why(puzzle, name, why):
    result = cut(puzzle, steps=0)
    assert result.program == name
    assert why in result.why
    assert cut(puzzle, program=name, steps=0).why == ""

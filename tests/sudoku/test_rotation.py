from gridwidgets.sudoku import ARTICLE, Sudoku, solutions
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.rotation import assignments, patterns


def test_a_full_first_box_leaves_56_patterns_and_a_full_band_one():
    first_box = Sudoku("123......456......789......" + "." * 54)
    assert len(assignments(Knowledge(first_box), "123")) == len(patterns()) == 56
    assert len(assignments(Knowledge(solutions(ARTICLE)[0]), "GHI")) == 1

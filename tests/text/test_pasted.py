import pytest

from gridwidgets import InputError
from gridwidgets.cutting import Shape
from gridwidgets.sliding import Board
from gridwidgets.sudoku import ARTICLE, Sudoku

BOARD = Board("867/254/301")
THINGS = [Shape.parse(".##/##."), BOARD, ARTICLE]


@pytest.mark.parametrize("thing", THINGS, ids=["shape", "board", "sudoku"])
@pytest.mark.parametrize(
    "pasted",
    ["\ufeff{}", "{}\x1a", "\u200b{}\ufe0f", "```text\n{}\n```", "  ```\n{}\n  ```"],
    ids=["byte-order mark", "end of file", "invisible", "fence", "indented fence"],
)
def test_every_reader_takes_off_the_same_wrapping(thing, pasted):
    assert type(thing).parse(pasted.format(thing)) == thing


def test_every_reader_takes_an_ellipsis_for_three_dots():
    assert Shape.parse("#…#") == Shape.parse("#...#")
    assert Sudoku.parse(ARTICLE.line.replace("...", "…")) == ARTICLE


def test_a_pasted_list_may_have_comments_and_trailing_commas():
    assert Board.parse("[\n [8, 6, 7],  # row 1\n [2, 5, 4,],\n [3, 0, 1],\n]") == BOARD
    assert Sudoku.parse(f"{str(list(ARTICLE.digits))[:-1]},]") == ARTICLE


def test_a_list_that_lacks_its_outer_bracket_keeps_its_first_row():
    assert Board.parse("[8, 6, 7], [2, 5, 4], [3, 0, 1]]") == BOARD


def test_a_row_that_has_lost_its_bracket_is_not_dropped():
    with pytest.raises(InputError):
        Board.parse("[[8, 6, 7, [2, 5, 4], [3, 0, 1]]")


def test_a_line_keeps_its_number_when_those_above_it_are_skipped():
    with pytest.raises(InputError, match="Line 4 has 8 cells"):
        Sudoku.parse("```\n# Mine\n123456789\n12345678\n```")

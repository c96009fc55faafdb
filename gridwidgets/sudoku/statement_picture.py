"""One statement of a transcript, drawn."""

from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.sudoku.checking import check
from gridwidgets.sudoku.pictures import verdict_scene
from gridwidgets.sudoku.puzzle import SudokuLike


def statement_scene(puzzle: SudokuLike, transcript: str, table: bool = False) -> Scene:
    """The last statement of a transcript, drawn on the position that the others lead to.

    `table` adds the work table.

    Raises:
        InputError: The puzzle cannot be read, or the transcript has no statement.
    """
    steps = check(puzzle, transcript).steps
    if not steps:
        raise InputError(_("There is no statement to draw. Write one, such as A8-3."))
    return verdict_scene(steps[-1][1], table)

"""The front door: a shape in, its cuts out."""

from gridwidgets.cutting.puzzle import PuzzleLike, as_puzzle
from gridwidgets.cutting.result import Result, result_of
from gridwidgets.search import Run
from gridwidgets.search.program import ProgramLike


def cut(
    shape: PuzzleLike,
    parts: int | None = None,
    *,
    program: ProgramLike = "auto",
    flips: bool | None = None,
    connected: bool | None = None,
    limit: int | None = None,
    steps: int | None = None,
    seconds: float | None = 30,
    **switches: bool,
) -> Result:
    """Find the ways to cut a shape into congruent parts.

    Args:
        shape: Anything that `Shape.parse` reads, or a Puzzle, whose rules replace the defaults.
        parts: How many; two by default.
        program: A name in PROGRAMS, "auto", a Program, or a generator function of your own.
        flips: May a part be the mirror image of another? By default it may.
        connected: Must each part be in one piece? By default it must.
        limit: Stop after so many cuts.
        steps: Stop after so many steps.
        seconds: Stop after so long. None lifts any of these bounds.
        **switches: These go to the program, such as `prune=False` for "growth".

    Returns:
        The cuts found. Stopping, even at an interrupt, is no error: see `Result.complete`.

    Raises:
        InputError: An argument is wrong, or the program cannot take this puzzle.

    >>> result = cut("###/###")
    >>> result.count(), result.count(up_to="symmetry"), result.complete
    (3, 2, True)
    """
    run = Run(as_puzzle(shape, parts, flips, connected), program, **switches)
    return result_of(run.advance(steps, seconds, limit))

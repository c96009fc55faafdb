"""The front door: a shape in, its cuts out."""

from typing import Any

from gridwidgets.cutting.puzzle import as_puzzle
from gridwidgets.cutting.result import Result, result_of
from gridwidgets.search import Run
from gridwidgets.search.program import ProgramLike


def cut(
    shape: Any,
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

    Unless told otherwise, by arguments or by a Puzzle in place of the shape, there are two
    connected parts and flips are allowed.

    The search stops after `limit` cuts, `steps` steps or `seconds` seconds, or at an interrupt;
    None lifts a bound. `switches` go to the program, such as `prune=False` for "growth".

    >>> result = cut("###/###")
    >>> result.count(), result.count(up_to="symmetry"), result.complete
    (3, 2, True)
    """
    run = Run(as_puzzle(shape, parts, flips, connected), program, **switches)
    return result_of(run.advance(steps, seconds, limit))

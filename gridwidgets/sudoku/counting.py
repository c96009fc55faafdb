"""Finding solutions by guessing, which tells none, one and many apart."""

from random import Random

from gridwidgets.errors import Stopped
from gridwidgets.language import ngettext
from gridwidgets.search import Run, Status, Steps
from gridwidgets.sudoku import constraints as c
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.puzzle import Sudoku, SudokuLike


def guessing(puzzle: Sudoku, random: Random | None = None) -> Steps:
    """Take every forced option. Then try each option of a constraint that has the fewest."""
    effects = c.effects()
    stack = [(*c.packed(Knowledge(puzzle)), bytearray(puzzle.digits), 0)]
    while stack:
        live, unmet, digits, taking = stack.pop()
        while True:
            while taking:
                (cell, digits[cell]), _, stays_live, stays_unmet = effects[taking.bit_length() - 1]
                live, unmet, taking = live & stays_live, unmet & stays_unmet, taking & stays_live
            if c.some(live) != unmet or not (taking := c.forced(live, unmet)):
                break
        if not unmet:
            yield "found", Sudoku.of(digits)
        elif c.some(live) != unmet:
            yield "dead end", bytes(digits)
        else:
            yield "guess", bytes(digits)
            spares = c.narrowest(live, unmet)
            options = list(c.bits_of(c.options_of(live, spares & -spares)))
            if random:
                random.shuffle(options)
            stack += [(live, unmet, digits[:], 1 << option) for option in options]


def solutions(
    puzzle: SudokuLike,
    limit: int | None = 2,
    *,
    steps: int | None = None,
    seconds: float | None = 30,
) -> list[Sudoku]:
    """Up to `limit` solutions. Fewer than `limit` means that there are no more.

    Raises:
        InputError: The puzzle cannot be read.
        Stopped: `steps` or `seconds` ran out first. Its `at_least` is the number found.

    >>> len(solutions("." * 81)), len(solutions("12345678." + "........9" + "." * 63))
    (2, 0)
    """
    run = Run(Sudoku.parse(puzzle), guessing).advance(steps, seconds, limit)
    if run.status not in (Status.FINISHED, Status.PAUSED):
        found = len(run.results)
        raise Stopped(
            ngettext(
                "The search stopped before its end, with {found:,} solution so far. "
                "There may be more.",
                "The search stopped before its end, with {found:,} solutions so far. "
                "There may be more.",
                found,
            ).format(found=found),
            found,
        )
    return run.results

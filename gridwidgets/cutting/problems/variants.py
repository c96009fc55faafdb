"""Questions that problem sheets ask, each of which is several searches."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.puzzle import Puzzle, PuzzleLike, as_puzzle
from gridwidgets.cutting.result import MOST_CUTS_SHOWN
from gridwidgets.cutting.solving import cut
from gridwidgets.draw.layout import titled
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import Stopped
from gridwidgets.grid import Cell, Shape
from gridwidgets.grid.portraits import strip
from gridwidgets.language import Form, _, listed, ngettext
from gridwidgets.search.clock import Countdown

Case = TypeVar("Case")


class Cases(dict[Case, Cut], Pictured, Generic[Case]):
    """Every case that works, with one cut for each."""

    def __init__(self, shape: Shape, name: Callable[[Case], str]) -> None:
        self.shape, self.name, self.summary = shape, name, ""

    def picture(self) -> Scene:
        shown = {self.name(case): cut for case, cut in list(self.items())[:MOST_CUTS_SHOWN]}
        return titled(strip(shown or [self.shape], unit=28), self.summary)

    def __str__(self) -> str:
        cases = (f"{self.name(case)}:\n{found}" for case, found in self.items())
        return "\n\n".join([self.summary, *cases])


def part_counts(
    shape: PuzzleLike,
    *,
    flips: bool | None = None,
    connected: bool | None = None,
    seconds: float | None = 30,
) -> Cases[int]:
    """Every number of parts that works, apart from 1 and from single cells.

    The arguments are those of `cut`, and `seconds` is for all the searches together.

    Raises:
        Stopped: The time ran out. The message names the numbers that work so far.

    >>> list(part_counts("##../##../####/####"))
    [3, 4, 6]
    """
    puzzle = as_puzzle(shape, None, flips, connected)
    cells = len(puzzle.shape)
    cases = Cases[int](
        puzzle.shape,
        lambda parts: ngettext("{parts} part", "{parts} parts", parts).format(parts=parts),
    )
    _try(cases, ((k, as_puzzle(puzzle, k)) for k in range(2, cells) if cells % k == 0), seconds)
    numbers = listed(map(str, cases), "or") if cases else ""
    cases.summary = (
        _("It can be cut into {numbers} parts.").format(numbers=numbers)
        if cases
        else _("No number of parts works.")
    )
    return cases


def removals(
    shape: PuzzleLike,
    parts: int | None = None,
    *,
    flips: bool | None = None,
    connected: bool | None = None,
    seconds: float | None = 30,
) -> Cases[Cell]:
    """Every cell whose removal leaves a shape that can be cut. A removed cell takes its mark.

    The arguments are those of `cut`, and `seconds` is for all the searches together.

    Raises:
        Stopped: The time ran out. The message names the cells that work so far.

    >>> list(removals(".....##/#.#####/#######/.#.####/.....#."))
    [(1, 6)]
    """
    puzzle = as_puzzle(shape, parts, flips, connected)
    whole = puzzle.shape

    def without(cell: Cell) -> Puzzle:
        marks = {other: mark for other, mark in whole.marks.items() if other != cell}
        rest = Shape(whole.cells - {cell}, marks)
        return Puzzle(rest, puzzle.parts, puzzle.flips, puzzle.connected)

    def name(cell: Cell) -> str:
        """For paper, where nobody counts from 0."""
        return _(
            "without the cell in the {row:#th|#st|#nd|#rd} row and {column:#th|#st|#nd|#rd} column"
        ).format(row=_ordinal(cell[0] + 1), column=_ordinal(cell[1] + 1))

    cases = Cases[Cell](whole, name)
    # Whether what is left can be shared equally depends only on the mark that goes.
    samples = {whole.marks.get(cell): cell for cell in whole} if len(whole) > 1 else {}
    hopeful = {mark for mark, cell in samples.items() if not without(cell).obstacle}
    _try(cases, ((c, without(c)) for c in whole if whole.marks.get(c) in hopeful), seconds)
    cases.summary = (
        ngettext(
            "{cells:,} cell can be the one to go.",
            "{cells:,} cells can be the one to go.",
            len(cases),
        ).format(cells=len(cases))
        if cases
        else _("No cell works.")
    )
    return cases


def _try(cases: Cases[Case], puzzles: Iterable[tuple[Case, Puzzle]], seconds: float | None) -> None:
    clock = Countdown(seconds)
    for case, puzzle in puzzles:
        # Even with no time, a search takes a step, and that may be all that it needs.
        result = cut(puzzle, limit=1, seconds=clock.left) if clock.left else None
        if result and result.cuts:
            cases[case] = result.cuts[0]
        elif not result or not result.complete:
            working = [cases.name(known) for known in cases]
            known = (
                _("So far, {cases} can be done.").format(cases=listed(working))
                if cases
                else _("None has worked so far.")
            )
            raise Stopped(
                _("The time ran out on {case}. {known}").format(case=cases.name(case), known=known),
                len(cases),
            )


def _ordinal(number: int) -> Form:
    """By the English ending. A language with one ending spells out one form."""
    last = 0 if 10 < number % 100 < 14 else number % 10
    return Form(last if last <= 3 else 0, str(number))

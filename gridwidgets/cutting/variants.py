"""Questions that problem sheets ask, each of which is several searches."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from gridwidgets.bridge import Pictured
from gridwidgets.cutting.cuts import Cut
from gridwidgets.cutting.puzzle import Puzzle, as_puzzle
from gridwidgets.cutting.solving import cut
from gridwidgets.errors import Stopped
from gridwidgets.grid import Cell, Shape
from gridwidgets.search.clock import Countdown
from gridwidgets.words import listed, many, ordinal
from gridwidgets.words import teaching as words

Case = TypeVar("Case")


class Cases(dict[Case, Cut], Pictured, Generic[Case]):
    """Every case that works, with one cut for each."""

    def __init__(self, shape: Shape, name: Callable[[Case], str]) -> None:
        self.shape, self.name, self.summary = shape, name, ""

    def __str__(self) -> str:
        cases = (f"{self.name(case)}:\n{found}" for case, found in self.items())
        return "\n\n".join([self.summary, *cases])


def part_counts(
    shape: Any,
    *,
    flips: bool | None = None,
    connected: bool | None = None,
    seconds: float | None = 30,
) -> Cases[int]:
    """Every number of parts that works, apart from 1 and from single cells.

    >>> list(part_counts("##../##../####/####"))
    [3, 4, 6]
    """
    puzzle = as_puzzle(shape, None, flips, connected)
    cells = len(puzzle.shape)
    cases = Cases[int](puzzle.shape, lambda parts: words.IN_PARTS.format(parts=parts))
    _try(cases, ((k, as_puzzle(puzzle, k)) for k in range(2, cells) if cells % k == 0), seconds)
    numbers = listed(map(str, cases), "or") if cases else ""
    cases.summary = words.PART_COUNTS.format(numbers=numbers) if cases else words.NO_PART_COUNT
    return cases


def removals(
    shape: Any,
    parts: int | None = None,
    *,
    flips: bool | None = None,
    connected: bool | None = None,
    seconds: float | None = 30,
) -> Cases[Cell]:
    """Every cell whose removal leaves a shape that can be cut. A removed cell takes its mark.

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
        return words.WITHOUT_CELL.format(row=ordinal(cell[0] + 1), column=ordinal(cell[1] + 1))

    cases = Cases[Cell](whole, name)
    _try(cases, ((cell, without(cell)) for cell in whole if len(whole) > 1), seconds)
    cells = many(len(cases), "cell")
    cases.summary = words.REMOVALS.format(cells=cells) if cases else words.NO_REMOVAL
    return cases


def _try(cases: Cases[Case], puzzles: Iterable[tuple[Case, Puzzle]], seconds: float | None) -> None:
    clock = Countdown(seconds)
    for case, puzzle in puzzles:
        result = cut(puzzle, limit=1, seconds=clock.left)
        if result.cuts:
            cases[case] = result.cuts[0]
        elif not result.complete:
            working = [cases.name(known) for known in cases]
            known = words.WORKS_SO_FAR.format(cases=listed(working)) if cases else words.NONE_SO_FAR
            raise Stopped(words.UNDECIDED.format(case=cases.name(case), known=known), len(cases))

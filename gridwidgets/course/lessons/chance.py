"""Random cases for the exercises, the same on every computer."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, TypeVar

from gridwidgets.grid import Cell, neighbours, normalised

Thing = TypeVar("Thing")
Case = TypeVar("Case", bound=tuple[Any, ...])


class Dice:
    """Of all that `Random` offers, only `random()` is promised not to change between Pythons."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def between(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def some(self, things: Iterable[Thing], count: int | None = None) -> list[Thing]:
        """This many different things, or all, in any order. Sort a set before giving it."""
        return sorted(things, key=lambda thing: self._random())[:count]

    def pick(self, things: Iterable[Thing]) -> Thing:
        return self.some(things)[0]

    def scattered(self, size: int, rows: int, columns: int) -> set[Cell]:
        """Any cells of a box, shifted into its top left corner."""
        box = [(r, c) for r in range(rows) for c in range(columns)]
        return set(normalised(self.some(box, size)))

    def piece(self, size: int, cells: Iterable[Cell]) -> set[Cell]:
        """A connected piece of some connected cells."""
        free = set(cells)
        piece = {self.pick(sorted(free))}
        while len(piece) < size:
            border = {other for cell in piece for other in neighbours(cell)} & free - piece
            piece.add(self.pick(sorted(border)))
        return piece

    def shape(self, size: int) -> set[Cell]:
        """A winding, connected shape in the top left corner."""
        cells = [(0, 0)]
        while len(cells) < size:
            end = self.pick(cells if self.between(0, 3) == 0 else cells[-1:])
            if (cell := self.pick(neighbours(end))) not in cells:
                cells.append(cell)
        return set(normalised(cells))


def with_random(
    chosen: Iterable[Case],
    make: Callable[[Dice], Case],
    count: int,
    size: Callable[[Case], int] = lambda case: len(case[0]),
) -> list[Case]:
    """The chosen cases and `count` random ones, smallest first. At each size the chosen lead."""
    dice = Dice(seed=1)
    return sorted([*chosen, *(make(dice) for __ in range(count))], key=size)

"""Cells, houses and sets of digits.

A cell is a number from 0 to 80 in reading order. A set of digits is a mask with bit d for digit d.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridwidgets.language import Form, _

LETTERS = "ABCDEFGHI"
CELLS = range(81)
DIGITS = range(1, 10)
ANY = 0b1111111110
ROWLESS = 81  # added to a column's number, for a cell whose row is left out

KINDS = "box", "row", "column"

DIGITS_IN = [tuple(d for d in DIGITS if mask >> d & 1) for mask in range(1024)]


class House(NamedTuple):
    kind: str  # one of KINDS
    number: int  # from 0
    cells: tuple[int, ...]

    def __format__(self, spec: str) -> str:
        """A sentence spells out {house:box #|row #|column #}."""
        label = LETTERS[self.number] if self.kind == "column" else str(self.number + 1)
        return format(Form(KINDS.index(self.kind), label), spec or _("box #|row #|column #"))

    def __str__(self) -> str:
        return format(self)


BOXES = [
    House("box", n, tuple(c for c in CELLS if c // 27 * 3 + c % 9 // 3 == n)) for n in range(9)
]
ROWS = [House("row", n, tuple(CELLS[9 * n : 9 * n + 9])) for n in range(9)]
COLUMNS = [House("column", n, tuple(CELLS[n::9])) for n in range(9)]
HOUSES = [*BOXES, *ROWS, *COLUMNS]
HOUSES_OF = [[house for house in HOUSES if cell in house.cells] for cell in CELLS]
PEERS = [frozenset(c for h in HOUSES_OF[cell] for c in h.cells) - {cell} for cell in CELLS]


def name_of(cell: int) -> str:
    """
    >>> name_of(63), cell_named("A8")
    ('A8', 63)
    """
    return LETTERS[cell % 9] + ("" if cell >= ROWLESS else str(cell // 9 + 1))


def cell_named(name: str) -> int:
    return LETTERS.index(name[0]) + 9 * (int(name[1]) - 1)


def mask_of(numbers: Iterable[int]) -> int:
    return reduce(or_, [1 << number for number in numbers], 0)


def shared_houses(cells: Iterable[int]) -> list[House]:
    first, *others = cells
    return [house for house in HOUSES_OF[first] if all(c in house.cells for c in others)]


def house_of(cell: int, kind: str) -> House:
    return next(house for house in HOUSES_OF[cell] if house.kind == kind)

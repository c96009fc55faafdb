"""Motions of the grid: one of the eight positions, then a shift."""

import math
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from gridwidgets.grid.cells import Cell, corner
from gridwidgets.grid.positions import positions

Point = tuple[float, float]  # (row, column); the centre of a cell is at its address

# Where each position sends one step down and one step right.
_AXES = list(positions([(1, 0), (0, 1)]))
# _AFTER[p][q] is the position that comes of taking q and then p.
_AFTER = [[_AXES.index(list(positions(axes))[p]) for axes in _AXES] for p in range(8)]
_UNDO = [after.index(0) for after in _AFTER]


class Motion(NamedTuple):
    """Call it with a cell to get the cell's image.

    >>> half_turn = Motion(position=2, down=1, right=3)
    >>> half_turn((0, 0)), half_turn.kind, half_turn.centre
    ((1, 3), 'turn', (0.5, 1.5))
    """

    position: int  # 0 to 7, in the order of `positions`
    down: int = 0
    right: int = 0

    def __call__(self, cell: Cell) -> Cell:
        (a, b), (c, d) = _AXES[self.position]
        row, column = cell
        return row * a + column * c + self.down, row * b + column * d + self.right

    @classmethod
    def taking(cls, cell: Cell, target: Cell, position: int) -> "Motion":
        """The one motion with this position that sends a cell to a target."""
        row, column = cls(position)(cell)
        return cls(position, target[0] - row, target[1] - column)

    def after(self, other: "Motion") -> "Motion":
        """The motion that does `other` first, and then this one."""
        return Motion(_AFTER[self.position][other.position], *self((other.down, other.right)))

    @property
    def inverse(self) -> "Motion":
        position, down, right = self
        (a, b), (c, d) = _AXES[undo := _UNDO[position]]
        return Motion(undo, -down * a - right * c, -down * b - right * d)

    @property
    def flips(self) -> bool:
        return self.position >= 4

    @property
    def kind(self) -> Literal["slide", "turn", "mirror", "glide"]:
        if self.flips:
            return "glide" if any(self.slide) else "mirror"
        return "turn" if self.position else "slide"

    @property
    def angle(self) -> int:
        """Degrees clockwise, for a turn."""
        return (0, 90, 180, -90)[self.position % 4]

    @property
    def slide(self) -> Point:
        """How far a slide moves, or a glide moves along its mirror line."""
        down, right = self(self((0, 0)))
        return down / 2, right / 2

    @property
    def centre(self) -> Point:
        """The point that a turn leaves in place, or a point on the mirror line."""
        if self.flips:
            return self.down / 2, self.right / 2
        second = self((0, 0))
        third = self(second)
        rows, columns = zip(second, third, self(third), strict=True)
        return sum(rows) / 4, sum(columns) / 4

    @property
    def axis(self) -> Cell:
        """The direction of the mirror line."""
        return ((1, 0), (1, -1), (0, 1), (1, 1))[self.position % 4]

    def partway(self, point: Point, share: float) -> Point:
        """Where a point is when this share of the motion is done."""
        row, column = point
        if self.kind == "turn":
            y, x = self.centre
            angle = math.radians(self.angle * share)
            cos, sin = math.cos(angle), math.sin(angle)
            down, right = row - y, column - x
            return y + down * cos + right * sin, x + right * cos - down * sin
        (a, b), (c, d) = _AXES[self.position]
        down = row * a + column * c + self.down - row
        right = row * b + column * d + self.right - column
        return row + down * share, column + right * share


def motions_between(
    one: Collection[Cell], other: Collection[Cell], flips: bool = True
) -> Iterator[Motion]:
    """Every motion that lays `one` exactly on `other`, those without a flip first."""
    target = set(other)
    top, left = corner(target)
    for position, cells in enumerate(positions(one, flips)):
        row, column = corner(cells)
        down, right = top - row, left - column
        if {(r + down, c + right) for r, c in cells} == target:
            yield Motion(position, down, right)

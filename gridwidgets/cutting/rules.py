"""A shape and the rules for cutting it: all that a program or the checker needs to know."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from gridwidgets.arguments import whole_number, yes_or_no
from gridwidgets.grid import Shape
from gridwidgets.grid.bits import BitGrid, Mask, count
from gridwidgets.language import _, ngettext, plural


@dataclass(frozen=True)
class Rules:
    shape: Shape
    parts: int = 2
    flips: bool = True
    connected: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "shape", Shape.parse(self.shape))
        object.__setattr__(self, "parts", whole_number("parts", self.parts, 1))
        object.__setattr__(self, "flips", yes_or_no("flips", self.flips))
        object.__setattr__(self, "connected", yes_or_no("connected", self.connected))

    @cached_property
    def size(self) -> int:
        """The number of cells in one part."""
        return len(self.shape) // self.parts

    @cached_property
    def shares(self) -> dict[str, int]:
        """How many marks of each kind one part holds."""
        totals = Counter(self.shape.marks.values())
        return {kind: total // self.parts for kind, total in totals.items()}

    @cached_property
    def grid(self) -> BitGrid:
        return BitGrid(self.shape.cells)

    @property
    def obstacle(self) -> str | None:
        """Why division alone rules out any cut, if it does."""
        if len(self.shape) % self.parts:
            return _(
                "{cells:# cell|# cells} cannot be shared equally among {parts} {parts:part|parts}."
            ).format(cells=plural(len(self.shape)), parts=plural(self.parts))
        for kind, total in Counter(self.shape.marks.values()).items():
            if total % self.parts:
                return _(
                    "{marks:# mark|# marks} “{kind}” cannot be shared equally among {parts} "
                    "{parts:part|parts}."
                ).format(marks=plural(total), kind=kind, parts=plural(self.parts))
        return None

    def is_fair(self, part: Mask) -> bool:
        """Does this part hold its share of every kind of mark?"""
        return all(count(part & marked) == share for marked, share in self.marked)

    @cached_property
    def marked(self) -> list[tuple[Mask, int]]:
        """For each kind of mark, its cells and one part's share."""
        marks = self.shape.marks
        return [
            (self.grid.mask(cell for cell in marks if marks[cell] == kind), share)
            for kind, share in self.shares.items()
        ]

    def describe(self) -> str:
        return ", ".join(
            [
                ngettext("{parts:,} part", "{parts:,} parts", self.parts).format(parts=self.parts),
                _("connected") if self.connected else _("connected or not"),
                _("flips allowed") if self.flips else _("no flips"),
            ]
        )


def only_connected(puzzle: Rules) -> str | None:
    """The objection of a program that cannot make parts in pieces."""
    return None if puzzle.connected else _("builds only connected parts")

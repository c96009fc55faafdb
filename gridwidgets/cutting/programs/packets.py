"""Packets, and covers made of them: what programs 3 and 5 share.

Once it is known how part A moves onto each other part, a cell of A brings one cell of every other
part with it. Those cells are a packet, and the cell of A is its base.
"""

from collections import defaultdict
from typing import NamedTuple

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import Motion
from gridwidgets.grid.bits import Mask, count, each, first
from gridwidgets.grid.moves import Move

MOST_CELLS = 250_000  # in all the packets of one set of motions

Moves = tuple[Move, ...]


def moves_by_target(puzzle: Rules) -> list[list[Move]]:
    """For each other cell, the ways to send the first cell there."""
    start, *others = puzzle.shape
    positions = range(8 if puzzle.flips else 4)
    return [
        [Move(puzzle.grid, Motion.taking(start, target, p)) for p in positions] for target in others
    ]


def quotas(puzzle: Rules, moves: Moves) -> list[tuple[Mask, int]]:
    """For each part and kind of mark: the cells of A that give it one, and how many it needs."""
    theirs = [(move.back(marked), share) for marked, share in puzzle.marked for move in moves]
    return list(dict.fromkeys(puzzle.marked + theirs))


class Packets:
    """Every packet that lies inside the shape with no cell twice."""

    def __init__(self, puzzle: Rules, moves: Moves) -> None:
        self.puzzle, self.moves = puzzle, moves
        self.cells: dict[Mask, list[Mask]] = {}  # by base
        self.covering: defaultdict[Mask, Mask] = defaultdict(int)  # a cell's packets, as bases
        region = puzzle.grid.whole
        for move in moves:
            region &= move.domain
        if count(region) * puzzle.parts > MOST_CELLS:
            raise MemoryError
        for base in each(region):
            packet = [base, *[move(base) for move in moves]]
            if len(set(packet)) == len(packet):
                self.cells[base] = packet
                for cell in packet:
                    self.covering[cell] |= base
        self.bases = sum(self.cells)
        self.quotas = quotas(puzzle, moves) if puzzle.marked else []

    def start(self) -> "Cover":
        """The first cell belongs to A, so its packet is certain."""
        whole = self.puzzle.grid.whole
        return Cover(self, 0, self.bases, whole, 0).lay(first(whole))


class Cover(NamedTuple):
    """Some packets laid without overlap. Packets are named by their bases."""

    packets: Packets
    laid: Mask  # which is part A so far
    possible: Mask  # packets that can still be laid
    empty: Mask  # cells
    latest: Mask  # the packets laid last

    def options(self, cell: Mask) -> Mask:
        """The possible packets that cover a cell."""
        return self.packets.covering[cell] & self.possible

    def lay(self, base: Mask) -> "Cover":
        packets, laid, possible, empty, _ = self
        for cell in packets.cells[base]:
            possible &= ~packets.covering[cell]
            empty -= cell
        return Cover(packets, laid | base, possible, empty, base)

    def branches(self, cell: Mask) -> list["Cover"]:
        """Each way to cover a cell, the first on top for a stack."""
        return [self.lay(base) for base in each(self.options(cell))][::-1]

    def reach(self) -> Mask:
        """The cells that could be in one piece with A's first cell."""
        return self.packets.puzzle.grid.reach(first(self.laid), self.laid | self.possible)

    def joined_up(self) -> "Cover | None":
        """Drop the packets that A cannot reach. None if A can never be one piece of full size."""
        packets, laid, possible, empty, latest = self
        if not packets.puzzle.connected:
            return self
        reach = self.reach()
        if laid & ~reach or count(reach) < packets.puzzle.size:
            return None
        return Cover(packets, laid, possible & reach, empty, latest)

    def can_be_fair(self) -> bool:
        """Can every part still end with its share of the marks?"""
        return all(
            count(self.laid & bases) <= share <= count((self.laid | self.possible) & bases)
            for bases, share in self.packets.quotas
        )

    def parts(self) -> tuple[Mask, ...]:
        return self.laid, *(move(self.laid) for move in self.packets.moves)

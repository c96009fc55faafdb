"""Program 3: choose how part A moves onto the others, then cover the shape with packets."""

from itertools import combinations, product
from math import comb

from gridwidgets.cutting.programs.packets import Packets, moves_by_target
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import first
from gridwidgets.search import Steps


def motions(puzzle: Rules) -> Steps:
    """Try every set of motions, one for each part after A."""
    for targets in combinations(moves_by_target(puzzle), puzzle.parts - 1):
        for moves in product(*targets):
            packets = Packets(puzzle, moves)
            yield "motions", packets
            yield from cover_with(packets)


def cover_with(packets: Packets) -> Steps:
    """Cover the first empty cell with each packet that can."""
    stack = [packets.start()]
    while stack:
        tried = stack.pop()
        yield "lay", tried
        if not (cover := tried.joined_up()):
            yield "scattered", tried
        elif not cover.can_be_fair():
            yield "unfair", cover
        elif not cover.empty:
            yield "found", cover.parts()
        elif branches := cover.branches(first(cover.empty)):
            stack += branches
        else:
            yield "gap", (cover, first(cover.empty))


def sets_formula(n: int, k: int, flips: bool = True) -> int:
    """How many sets of motions n cells have in k parts, without listing them."""
    positions: int = (8 if flips else 4) ** (k - 1)
    return comb(n - 1, k - 1) * positions

"""Program 5: program 3 with three filters for sets of motions, and three aids for the cover."""

from collections.abc import Callable
from itertools import dropwhile
from math import inf
from typing import NamedTuple

from gridwidgets.cutting.programs.filters.colour_sums import ColourTest
from gridwidgets.cutting.programs.filters.failures import Memory
from gridwidgets.cutting.programs.filters.twins import earlier_twin
from gridwidgets.cutting.programs.packets import Cover, Moves, Packets, moves_by_target
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, each, first
from gridwidgets.grid.moves import Move
from gridwidgets.search import Steps

Parts = tuple[Mask, ...]
Report = Callable[[Cover], Steps]


class Choice(NamedTuple):
    """Some motions, and the region of cells that could still be in part A."""

    moves: Moves
    region: Mask


class Twin(Parts):
    """A cut that was not searched for, but made from another by a symmetry."""


def filters(
    puzzle: Rules,
    common_region: bool = True,
    symmetries: bool = True,
    colour_vectors: bool = True,
    forced_packets: bool = True,
    rarest_cell: bool = True,
    remembered_failures: bool = True,
) -> Steps:
    """Cover only with the sets of motions that pass three filters."""
    colours, report = ColourTest(puzzle), reporter(puzzle, symmetries)
    aids = forced_packets, rarest_cell, remembered_failures

    def examine(choice: Choice) -> Steps:
        if symmetries and (twin := earlier_twin(puzzle, *choice)):
            yield "symmetry", (choice, twin)
        elif colour_vectors and (why := colours.objection(*choice)):
            yield "colours", (choice, why)
        else:
            packets = Packets(puzzle, choice.moves)
            yield "motions", packets
            yield from cover_with(packets, report, *aids)

    yield from choose_motions(puzzle, common_region, examine)


def choose_motions(puzzle: Rules, common_region: bool, examine: Callable[[Choice], Steps]) -> Steps:
    """Add one motion at a time, so that a bad start is dropped with all its endings."""
    whole, wanted = puzzle.grid.whole, puzzle.parts - 1
    if not wanted:
        yield from examine(Choice((), whole))
        return
    offers = [move for moves in moves_by_target(puzzle) for move in moves]
    stack = [(Choice((), whole), offers, 0)]
    while stack:
        choice, offers, start = stack.pop()
        if choice.moves:
            yield "partial", choice
        last, kept = len(choice.moves) + 1 == wanted, []
        needed = unreached(puzzle, choice) if last else 0
        for move in later_targets(puzzle, choice, offers[start:]):
            more = Choice((*choice.moves, move), choice.region & move.domain)
            if common_region:
                more, fault = narrowed(puzzle, more, needed)
                if fault:
                    yield "region", more
                    continue
            if last:
                yield from examine(more)
            else:
                yield "keep", more
                kept.append(more)
        # A motion that fails with these will fail with more, so offer only the survivors.
        offers = [more.moves[-1] for more in kept]
        stack += reversed([(more, offers, n) for n, more in enumerate(kept, 1)])


def later_targets(puzzle: Rules, choice: Choice, offers: list[Move]) -> list[Move]:
    """Two motions cannot send the first cell to the same place."""
    start = first(puzzle.grid.whole)
    taken = choice.moves[-1](start) if choice.moves else 0
    return list(dropwhile(lambda move: move(start) == taken, offers))


def narrowed(puzzle: Rules, choice: Choice, needed: Mask) -> tuple[Choice, bool]:
    """Keep the piece of the region that holds the first cell. Is the set then hopeless?"""
    moves, region = choice
    if count(region) < puzzle.size or needed & ~moves[-1].range:
        return choice, True
    if puzzle.connected:
        choice = Choice(moves, puzzle.grid.reach(first(region), region))
    whole_set = len(moves) == puzzle.parts - 1
    small = count(choice.region) < puzzle.size
    return choice, small or (whole_set and unreached(puzzle, choice) != 0)


def unreached(puzzle: Rules, choice: Choice) -> Mask:
    """The cells that are in neither the region nor any of its images."""
    rest = puzzle.grid.whole - choice.region
    for move in choice.moves:
        rest &= ~move(choice.region)
    return rest


def cover_with(
    packets: Packets, report: Report, forced: bool, rarest: bool, remember: bool
) -> Steps:
    """Exact cover, working where there is least choice."""
    memory = Memory(remember)
    stack = [("lay", packets.start())]
    while stack:
        memory.settle(len(stack))
        kind, tried = stack.pop()
        yield kind, tried
        cover = tried.joined_up()
        if cover != tried:
            memory.spoil()
        if not cover:
            yield "scattered", tried
        elif not cover.can_be_fair():
            memory.spoil()
            yield "unfair", cover
        elif not cover.empty:
            memory.spoil()
            yield from report(cover)
        elif memory.has_failed(cover):
            yield "remembered", cover
        elif not cover.options(cell := pick_cell(cover, forced, rarest)):
            yield "gap", (cover, cell)
        else:
            memory.watch(cover, len(stack))
            if forced and count(cover.options(cell)) == 1:
                stack.append(("forced", lay_forced(cover)))
            else:
                kind = "lay" if cell == first(cover.empty) else "rarest"
                stack += [(kind, branch) for branch in cover.branches(cell)]


def pick_cell(cover: Cover, forced: bool, rarest: bool) -> Mask:
    """The cell to work on: one with no choice, or the rarest, or else the first."""
    best, fewest = first(cover.empty), inf
    if forced or rarest:
        for cell in each(cover.empty):
            options = count(cover.options(cell))
            if options == 0:
                return cell
            if options < fewest and (rarest or options == 1):
                best, fewest = cell, options
    return best


def lay_forced(cover: Cover) -> Cover:
    """Lay every packet that is the only one left for some cell."""
    before = cover.laid
    for cell in each(cover.empty):
        if count(only := cover.options(cell)) == 1:
            cover = cover.lay(only)
    return cover._replace(latest=cover.laid - before)


def reporter(puzzle: Rules, symmetries: bool) -> Report:
    """Sets were skipped as twins of others, so their cuts must be put back."""
    mirrors = [Move(puzzle.grid, motion) for motion in puzzle.shape.symmetries[1:]]
    reported: set[frozenset[Mask]] = set()

    def report(cover: Cover) -> Steps:
        parts = cover.parts()
        if frozenset(parts) in reported:
            yield "again", cover
            return
        reported.add(frozenset(parts))
        yield "found", parts
        for mirror in mirrors if symmetries else []:
            if frozenset(twin := Twin(map(mirror, parts))) not in reported:
                reported.add(frozenset(twin))
                yield "found", twin

    return report

"""Finishing part A once every motion is known. On a shape with many cuts, most time goes here."""

from collections import defaultdict

from gridwidgets.cutting.programs.lazy.guesses import Guess
from gridwidgets.cutting.programs.lazy.reporting import Report
from gridwidgets.cutting.programs.packets import quotas
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, each, first
from gridwidgets.search import Steps


def finish(puzzle: Rules, guess: Guess, report: Report) -> Steps:
    """Take a cell beside A now; come back later and refuse it."""
    grid, ties, moves = puzzle.grid, Ties(puzzle, guess), guess.moves
    stack = [(first(guess.laid), 0, guess.possible, guess.laid | ties.certain, ties.useless)]
    while stack:
        core, laid, possible, take, refuse = stack.pop()
        laid, possible, fault = ties.follow(core, laid, possible, take, refuse)
        now = Guess(moves, laid, possible)
        if fault:
            yield fault, (now, take or refuse)
        elif laid == possible:
            yield from report(now.parts())
        else:
            yield "take" if take else "refuse", (now, take or refuse)
            core, undecided = grid.reach(core, laid), possible - laid
            cell = first(grid.around(core) & undecided or undecided)
            stack += (core, laid, possible, 0, cell), (core, laid, possible, cell, 0)


class Ties:
    """How the possible cells of A depend on each other, through their packets."""

    def __init__(self, puzzle: Rules, guess: Guess) -> None:
        self.puzzle, self.quotas = puzzle, quotas(puzzle, guess.moves)
        packets = {b: {b, *[move(b) for move in guess.moves]} for b in each(guess.possible)}
        covering: defaultdict[Mask, Mask] = defaultdict(int)
        for base, packet in packets.items():
            for cell in packet:
                covering[cell] |= base
        # For each base: the ways to cover each cell of its packet. Exactly one way must be taken.
        self.ways = {b: {covering[cell] for cell in packet} for b, packet in packets.items()}
        self.rivals = dict.fromkeys(packets, 0)
        for base, ways in self.ways.items():
            for way in ways:
                self.rivals[base] |= way - base
        self.certain = sum({way for way in covering.values() if count(way) == 1})
        self.useless = sum(b for b, packet in packets.items() if len(packet) < puzzle.parts)
        if puzzle.connected:
            self.useless |= guess.possible - self._same_side(first(guess.laid))

    def _same_side(self, start: Mask) -> Mask:
        """A cannot step from a cell to its rival, so it never crosses a mirror line."""
        around, bases = self.puzzle.grid.around, sum(self.rivals) - self.useless
        seen = edge = start
        while edge:
            cell = first(edge)
            beside = around(cell) & bases & ~self.rivals[cell] & ~seen
            seen, edge = seen | beside, edge - cell | beside
        return seen

    def follow(
        self, core: Mask, laid: Mask, possible: Mask, take: Mask, refuse: Mask
    ) -> tuple[Mask, Mask, str]:
        """Take some cells, refuse some, and do all that is then forced. Any fault comes last.

        `core` is some of A that is in one piece already.
        """
        rivals, ways, reach = self.rivals, self.ways, self.puzzle.grid.reach
        while take or refuse:
            laid |= take
            while take:
                take ^= (base := take & -take)
                refuse |= rivals[base] & possible
            if refuse & laid:
                return laid, possible, "gap"
            possible -= refuse
            while refuse:
                refuse ^= (base := refuse & -refuse)
                for way in ways[base]:
                    if not (left := way & possible):
                        return laid, possible, "gap"
                    if not left & left - 1:
                        take |= left & ~laid
            for bases, share in self.quotas:
                least, most = count(laid & bases), count(possible & bases)
                if not least <= share <= most:
                    return laid, possible, "uneven"
                if least == share:
                    refuse |= bases & possible - laid
                elif most == share:
                    take |= bases & possible - laid
            if self.puzzle.connected and not take and not refuse:
                refuse = possible - reach(core, possible)
                if refuse & laid:
                    return laid, possible - refuse, "scattered"
        return laid, possible, ""

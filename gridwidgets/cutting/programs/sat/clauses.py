"""The rules of cutting, as clauses. A clause is a list of claims of which at least one is true.

A claim is a number, and its negative is the opposite claim.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise

from gridwidgets.cutting.rules import Rules
from gridwidgets.grid.bits import Mask, count, each, first
from gridwidgets.grid.moves import Move

Clause = list[int]
Clauses = Iterator[Clause]


class Claims:
    """Numbers the claims "this cell is in that part" and "that part is A, moved thus"."""

    def __init__(self, puzzle: Rules, moves: Sequence[Move]) -> None:
        self.puzzle, self.moves = puzzle, moves
        self.cells, self.parts = list(each(puzzle.grid.whole)), range(puzzle.parts)
        self._numbers = {cell: number for number, cell in enumerate(self.cells, 1)}
        self.about_cells = len(self.cells) * puzzle.parts
        self.last = self.about_cells + len(moves) * (puzzle.parts - 1)  # the highest number used

    def holds(self, part: int, cell: Mask) -> int:
        return part * len(self.cells) + self._numbers[cell]

    def uses(self, part: int, motion: int) -> int:
        return self.about_cells + (part - 1) * len(self.moves) + motion + 1

    def meaning(self, claim: int) -> tuple[int, Mask]:
        """The part and the cell, for a claim about a cell or its opposite."""
        part, number = divmod(abs(claim) - 1, len(self.cells))
        return part, self.cells[number]

    def parts_in(self, model: Sequence[int]) -> tuple[Mask, ...]:
        parts = [0 for _ in self.parts]
        for claim in model:
            if 0 < claim <= self.about_cells:
                part, cell = self.meaning(claim)
                parts[part] |= cell
        return tuple(parts)


def one_part_each(claims: Claims) -> Clauses:
    """Every cell is in some part, and not in two."""
    for cell in claims.cells:
        yield [claims.holds(part, cell) for part in claims.parts]
        for one, other in combinations(claims.parts, 2):
            yield [-claims.holds(one, cell), -claims.holds(other, cell)]


def some_motion(claims: Claims) -> Clauses:
    """A holds the first cell, and every other part has a motion."""
    yield [claims.holds(0, claims.cells[0])]
    for part in claims.parts[1:]:
        yield [claims.uses(part, motion) for motion in range(len(claims.moves))]


def true_copies(claims: Claims) -> Clauses:
    """If a part uses a motion, it holds exactly the images of A's cells."""
    holds, whole = claims.holds, claims.puzzle.grid.whole
    for motion, move in enumerate(claims.moves):
        pairs = [(cell, move(cell)) for cell in each(move.domain)]
        for part in claims.parts[1:]:
            unused = -claims.uses(part, motion)
            for cell, image in pairs:
                yield [unused, -holds(0, cell), holds(part, image)]
                yield [unused, holds(0, cell), -holds(part, image)]
            yield from ([unused, -holds(0, cell)] for cell in each(whole - move.domain))
            yield from ([unused, -holds(part, cell)] for cell in each(whole - move.range))


def names_in_order(claims: Claims) -> Clauses:
    """No part starts before the part with the letter before it."""
    for earlier, later in pairwise(claims.parts[1:]):
        for number, cell in enumerate(claims.cells):
            before = [claims.holds(earlier, other) for other in claims.cells[:number]]
            yield [-claims.holds(later, cell), *before]


def fair_marks(claims: Claims) -> Clauses:
    """No part holds more than its share of a kind of mark, so none holds less."""
    for marked, share in claims.puzzle.marked:
        for part in claims.parts if count(marked) > share else ():
            yield from at_most(claims, [claims.holds(part, cell) for cell in each(marked)], share)


def at_most(claims: Claims, these: Sequence[int], most: int) -> Clauses:
    """A sequential counter, for `most` below the number of these claims. It adds new claims."""
    spare = len(these) - most
    if spare == 1:
        yield [-claim for claim in these]
        return
    if most == 0:
        yield from ([-claim] for claim in these)
        return

    @cache
    def over(number: int, skipped: int) -> int:
        """More than `number` are true among the first `number + skipped + 1`."""
        claims.last += 1
        return claims.last

    for skipped in range(spare):
        yield [-these[skipped], over(0, skipped)]
        for number in range(most):
            so_far, following = over(number, skipped), these[number + skipped + 1]
            if skipped + 1 < spare:
                yield [-so_far, over(number, skipped + 1)]
            onward = [over(number + 1, skipped)] if number + 1 < most else []
            yield [-following, -so_far, *onward]


GROUPS = one_part_each, some_motion, true_copies, names_in_order, fair_marks


def no_island(claims: Claims, island: Mask) -> Clauses:
    """A cell here can be in A only if A has a cell on the shore, and so a way to the first cell."""
    grid = claims.puzzle.grid
    shore = [claims.holds(0, cell) for cell in each(grid.around(island) & grid.whole & ~island)]
    return ([-claims.holds(0, cell), *shore] for cell in each(island))


def islands(puzzle: Rules, part: Mask) -> list[Mask]:
    """The pieces of A that are cut off from the first cell, where the puzzle minds."""
    pieces = puzzle.grid.regions(part) if puzzle.connected else ()
    return [piece for piece in pieces if not piece & first(part)]


def not_again(claims: Claims, parts: Sequence[Mask]) -> Clause:
    """Some cell is not where it is in this cut. The last part is just what the others leave."""
    return [-claims.holds(n, cell) for n, part in enumerate(parts[:-1]) for cell in each(part)]

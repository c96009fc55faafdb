"""Program 8: choose half of the motions at a time, and join the halves by their fingerprints."""

from collections import defaultdict

from gridwidgets.cutting.programs.meet.halves import Carrier, Fingerprint, Half, halves, prepared
from gridwidgets.cutting.rules import Rules
from gridwidgets.search import Steps

MOST_FINGERPRINTS = 1_500_000

Table = dict[Fingerprint, list[tuple[Carrier, ...]]]


def meet(puzzle: Rules) -> Steps:
    """File every small half. Then, for every large half, look up what it lacks."""
    start, carriers = yield from prepared(puzzle)
    small, large = (puzzle.parts - 1) // 2, puzzle.parts // 2
    table: Table = defaultdict(list)
    for half in halves(start, carriers, small):
        if len(half.carriers) < small:
            yield "start", half
            continue
        for fingerprint in half.prints:
            table[fingerprint].append(half.carriers)
        yield "file", (half, len(table))
        if len(table) > MOST_FINGERPRINTS:
            raise MemoryError
    for half in halves(start, carriers, large):
        if len(half.carriers) < large:
            yield "start", half
        else:
            yield from join(puzzle, table, half)


def join(puzzle: Rules, table: Table, half: Half) -> Steps:
    """A partner must use the same part A, and cover exactly the cells that are left."""
    wanted = [(a, puzzle.grid.whole - a - cells) for a, cells in half.prints]
    matches = [fingerprint for fingerprint in wanted if fingerprint in table]
    # A cut splits into halves in many ways. Take the one whose motions stay in order.
    cuts = [
        (a, *[carrier.images[a] for carrier in partner + half.carriers])
        for a, cells in matches
        for partner in table[a, cells]
        if not partner or partner[-1].rank < half.carriers[0].rank
    ]
    yield "match" if cuts else "twice" if matches else "miss", (half, matches)
    for parts in cuts:
        yield "found", parts

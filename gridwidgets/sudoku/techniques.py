"""The named ways of making progress. Each yields statements in the work-table language."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial, reduce
from itertools import combinations, product
from operator import and_, or_
from typing import NamedTuple

import numpy as np

from gridwidgets.sudoku import rotation
from gridwidgets.sudoku import statements as s
from gridwidgets.sudoku.constraints import bits_of
from gridwidgets.sudoku.geometry import (
    BOXES,
    COLUMNS,
    DIGITS,
    DIGITS_IN,
    HOUSES,
    PEERS,
    ROWS,
    House,
    mask_of,
)
from gridwidgets.sudoku.knowledge import Knowledge

LINES = [*ROWS, *COLUMNS]
AREA = {house: mask_of(house.cells) for house in HOUSES}
SEES = [mask_of(peers) for peers in PEERS]

Chains = Iterator[s.Chain]


class Survey:
    """The work table from several sides. A set of cells is a mask of 81 bits."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.open = [
            0 if d else mask for d, mask in zip(known.digits, known.candidates, strict=True)
        ]

    @cached_property
    def spots(self) -> list[int]:
        """For each digit, the empty cells that can take it."""
        spots = [0] * 10
        for cell, mask in enumerate(self.open):
            for digit in DIGITS_IN[mask]:
                spots[digit] |= 1 << cell
        return spots

    @cached_property
    def pairs(self) -> list[int]:
        return [cell for cell, mask in enumerate(self.open) if mask.bit_count() == 2]

    @cached_property
    def links(self) -> list[list[tuple[House, int]]]:
        """For each digit, the houses where it has just two places, and those places."""
        return [
            [(h, places) for h, area in AREA.items() if (places := spots & area).bit_count() == 2]
            for spots in self.spots
        ]

    def one_of(self, cell: int) -> s.Holding:
        return s.Holding((cell,), DIGITS_IN[self.open[cell]])

    def striking(self, digit: int, area: int, premises: Iterable[s.Holding]) -> Chains:
        """The pattern, if it strikes anything."""
        if targets := self.spots[digit] & area:
            yield s.because(tuple(premises), "V", s.Strike(_cells(targets), (digit,)))


def hidden_singles(houses: list[House], table: Survey) -> Chains:
    for house in houses:
        once = twice = 0
        for cell in house.cells:
            once, twice = once | table.open[cell], twice | once & table.open[cell]
        for digit in DIGITS_IN[once & ~twice]:
            yield s.alone(s.Holding(tuple(table.known.places(digit, house)), (digit,), house.kind))


def naked_singles(table: Survey) -> Chains:
    for cell, mask in enumerate(table.open):
        if mask.bit_count() == 1:
            yield s.alone(table.one_of(cell))


def confined(houses: list[House], table: Survey) -> Chains:
    """A digit's places in a house are all seen by some cell outside it."""
    for house, digit in product(houses, DIGITS):
        if 2 <= (places := table.spots[digit] & AREA[house]).bit_count() <= 3:
            yield from table.striking(digit, _seeing(places), [_somewhere(digit, places)])


def naked_groups(size: int, table: Survey) -> Chains:
    for house in HOUSES:
        for cells, digits in _closed({cell: table.open[cell] for cell in house.cells}, size):
            if any(table.open[cell] & digits for cell in house.cells if cell not in cells):
                yield s.alone(s.Holding(cells, DIGITS_IN[digits]))


def hidden_groups(size: int, table: Survey) -> Chains:
    for area in AREA.values():
        for digits, places in _closed({d: table.spots[d] & area for d in DIGITS}, size):
            if any(table.open[cell] & ~mask_of(digits) for cell in _cells(places)):
                yield s.alone(s.Holding(_cells(places), digits))


def fish(size: int, table: Survey) -> Chains:
    """Some lines confine a digit to as many lines that cross them."""
    for digit, (lines, across) in product(DIGITS, [(ROWS, COLUMNS), (COLUMNS, ROWS)]):
        spots = table.spots[digit]
        crossings = {
            line.number: mask_of(n for n, cell in enumerate(line.cells) if spots >> cell & 1)
            for line in lines
        }
        for base, cover in _closed(crossings, size):
            places = [spots & AREA[lines[n]] for n in base]
            area = sum(AREA[across[n]] for n in bits_of(cover)) & ~sum(places)
            yield from table.striking(digit, area, (_somewhere(digit, each) for each in places))


def two_links(kinds: set[frozenset[str]], table: Survey) -> Chains:
    """Two houses with two places each. One end of each sees the other, so a far end is true."""
    for digit in DIGITS:
        for (house, one), (other_house, other) in combinations(table.links[digit], 2):
            if not one & other and frozenset([house.kind, other_house.kind]) in kinds:
                for near, next_to in product(_cells(one), _cells(other)):
                    if next_to in PEERS[near]:
                        area = _seeing(one ^ other ^ 1 << near ^ 1 << next_to) & ~(one | other)
                        premises = (_somewhere(digit, each) for each in (one, other))
                        yield from table.striking(digit, area, premises)


def wings(size: int, table: Survey) -> Chains:
    """Whichever digit a pivot takes, it or one of two cells that it sees gets a certain digit."""
    for pivot, digits in enumerate(table.open):
        if digits.bit_count() == size:
            for one, other in combinations([c for c in table.pairs if c in PEERS[pivot]], 2):
                shared, apart = (
                    table.open[one] & table.open[other],
                    table.open[one] ^ table.open[other],
                )
                if shared.bit_count() == 1 and digits & ~shared == apart:
                    area = SEES[one] & SEES[other] & (SEES[pivot] if size == 3 else ~(1 << pivot))
                    premises = map(table.one_of, (pivot, one, other))
                    yield from table.striking(DIGITS_IN[shared][0], area, premises)


def w_wings(table: Survey) -> Chains:
    """Two cells with the same two digits, which a link for one digit stops from both taking it."""
    for one, other in combinations(table.pairs, 2):
        if table.open[one] == table.open[other] and other not in PEERS[one]:
            for linked, digit in (digits := DIGITS_IN[table.open[one]]), digits[::-1]:
                for _, places in table.links[linked]:
                    if not places & ~(SEES[one] | SEES[other]):
                        premises = (
                            table.one_of(one),
                            _somewhere(linked, places),
                            table.one_of(other),
                        )
                        yield from table.striking(digit, SEES[one] & SEES[other], premises)


def rotations(table: Survey) -> Chains:
    known = table.known
    for band in rotation.BANDS:
        routes = rotation.assignments(known, band)
        differences = routes[:, :, None] ^ routes[:, None]
        together = np.asarray(~differences.any(axis=0))
        opposite = np.asarray((differences & 1).all(axis=0))
        pairs = [(a, b) for a, b in combinations(DIGITS, 2) if together[a - 1, b - 1]]
        facts = [s.Rotation("s", pair, band) for pair in pairs]
        loners = [(d, a, b) for a, b in pairs for d in DIGITS if opposite[d - 1, a - 1]]
        facts += [s.Rotation("as", digits, band) for digits in loners]
        counts = {d: len(rotation.open_routes(known, band, d)) for d in DIGITS} if facts else {}
        spare = {d for d, count in counts.items() if count > len(set(routes[:, d - 1].tolist()))}
        for fact in facts:
            if spare.intersection(fact.digits):
                for digit, left in rotation.routes_left(fact, known, band).items():
                    if targets := table.spots[digit] & mask_of(rotation.cells_off(left, band)):
                        yield s.because((fact,), "", s.Strike(_cells(targets), (digit,)))


def _closed(masks: dict[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each so many keys whose masks have only so many bits between them."""
    small = [key for key, mask in masks.items() if 2 <= mask.bit_count() <= size]
    for keys in combinations(small, size):
        if (union := reduce(or_, [masks[key] for key in keys])).bit_count() == size:
            yield keys, union


def _cells(mask: int) -> s.Cells:
    return tuple(bits_of(mask))[::-1]


def _seeing(places: int) -> int:
    return reduce(and_, [SEES[cell] for cell in bits_of(places)])


def _somewhere(digit: int, places: int) -> s.Holding:
    return s.Holding(_cells(places), (digit,))


class Technique(NamedTuple):
    name: str  # as a transcript has it, in every language
    family: str
    difficulty: float
    find: Callable[[Survey], Chains]


def _kinds(*pairs: str) -> set[frozenset[str]]:
    return {frozenset(pair.split()) for pair in pairs}


# Simplest first. The difficulties follow the order of Sudoku Explainer's, roughly.
TECHNIQUES = [
    Technique("hidden single", "singles", 1.2, partial(hidden_singles, BOXES)),
    Technique("hidden single", "singles", 1.5, partial(hidden_singles, LINES)),
    Technique("naked single", "singles", 2.3, naked_singles),
    Technique("pointing", "pointing", 2.6, partial(confined, BOXES)),
    Technique("claiming", "pointing", 2.8, partial(confined, LINES)),
    Technique("naked pair", "groups", 3.0, partial(naked_groups, 2)),
    Technique("hidden pair", "groups", 3.2, partial(hidden_groups, 2)),
    Technique("naked triple", "groups", 3.4, partial(naked_groups, 3)),
    Technique("hidden triple", "groups", 3.6, partial(hidden_groups, 3)),
    Technique("naked quad", "groups", 3.7, partial(naked_groups, 4)),
    Technique("hidden quad", "groups", 3.8, partial(hidden_groups, 4)),
    Technique("X-wing", "patterns", 3.9, partial(fish, 2)),
    Technique("swordfish", "patterns", 4.0, partial(fish, 3)),
    Technique("skyscraper", "patterns", 4.1, partial(two_links, _kinds("row", "column"))),
    Technique("two-string kite", "patterns", 4.2, partial(two_links, _kinds("row column"))),
    Technique(
        "turbot fish", "patterns", 4.3, partial(two_links, _kinds("box", "box row", "box column"))
    ),
    Technique("XY-wing", "patterns", 4.4, partial(wings, 2)),
    Technique("XYZ-wing", "patterns", 4.5, partial(wings, 3)),
    Technique("W-wing", "patterns", 4.6, w_wings),
    Technique("rotation", "rotation", 4.8, rotations),
    Technique("jellyfish", "patterns", 5.0, partial(fish, 4)),
]

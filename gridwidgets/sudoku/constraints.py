"""A sudoku as 324 constraints packed into one integer, so that one sum tests them all.

A constraint says that a cell has a digit, or that a digit has a place in a house. Each has nine
options, and takes ten bits: one for each option that is still live, and a spare for carries.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gridwidgets.sudoku.citation import Option
from gridwidgets.sudoku.geometry import CELLS, DIGITS, DIGITS_IN, HOUSES, PEERS, House
from gridwidgets.sudoku.knowledge import Knowledge

WIDTH = 10


class Constraint(NamedTuple):
    house: House | None  # None for a cell's own
    options: list[Option]


CONSTRAINTS = [Constraint(None, [(cell, digit) for digit in DIGITS]) for cell in CELLS]
CONSTRAINTS += [Constraint(h, [(cell, d) for cell in h.cells]) for h in HOUSES for d in DIGITS]
ONES = sum(1 << WIDTH * n for n in range(len(CONSTRAINTS)))
SPARES = ONES << 9
NINES = SPARES - ONES


class Effect(NamedTuple):
    """Of choosing an option."""

    option: Option
    bits: int  # the option itself, in its four constraints
    live: int  # what stays live
    unmet: int  # the spare bits of the constraints that it does not meet


@cache
def effects() -> list[Effect]:
    """By bit. A spare bit has a copy of its neighbour's."""
    bits = dict.fromkeys([(cell, digit) for cell in CELLS for digit in DIGITS], 0)
    for n, constraint in enumerate(CONSTRAINTS):
        for place, option in enumerate(constraint.options):
            bits[option] |= 1 << WIDTH * n + place
    of_option = {}
    for (cell, digit), own in bits.items():
        dead = sum(bits[cell, d] for d in DIGITS) + sum(bits[peer, digit] for peer in PEERS[cell])
        of_option[cell, digit] = Effect((cell, digit), own, NINES - dead, SPARES - some(own))
    return [of_option[o] for _, options in CONSTRAINTS for o in [*options, options[-1]]]


def effect_of(cell: int, digit: int) -> Effect:
    return effects()[WIDTH * cell + digit - 1]


def packed(known: Knowledge) -> tuple[int, int]:
    """The live options, and the constraints not yet met."""
    live, unmet = 0, SPARES
    for cell, digit in enumerate(known.digits):
        if digit:
            unmet &= effect_of(cell, digit).unmet
        else:
            live += sum(effect_of(cell, d).bits for d in DIGITS_IN[known.candidates[cell]])
    return live, unmet


def some(live: int) -> int:
    """The spare bit of each constraint that has an option."""
    return live + NINES & SPARES


def less_one(live: int) -> int:
    """Each constraint without its first option."""
    return live & (live | SPARES) - ONES


def options_of(live: int, spares: int) -> int:
    return live & spares - (spares >> 9)


def forced(live: int, unmet: int) -> int:
    """The options that are alone in their constraint."""
    return options_of(live, unmet ^ some(less_one(live)))


def narrowest(live: int, unmet: int) -> int:
    """The spare bits of the unmet constraints with the fewest options."""
    while not (fewest := unmet ^ some(live)):
        live = less_one(live)
    return fewest


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask.bit_length() - 1)
        mask ^= 1 << bit

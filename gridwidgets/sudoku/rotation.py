"""Rotation: how digits move from row to row across a band of three boxes.

A digit's route is a number: twice its row in the first box, plus 1 if it moves up.
"""

from functools import cache, lru_cache
from itertools import combinations, permutations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwidgets.sudoku.geometry import DIGITS, mask_of
from gridwidgets.sudoku.knowledge import Knowledge
from gridwidgets.sudoku.statements import Rotation

Array = NDArray[Any]
MiniRows = list[list[tuple[int, ...]]]  # by box, then by row

ROWS_ON = np.array(
    [[(first + way * box) % 3 for box in range(3)] for first in range(3) for way in (1, -1)],
    np.intp,
)


def _mini_rows(band: int, along: int, across: int) -> MiniRows:
    return [
        [
            tuple((3 * band + row) * across + (3 * box + n) * along for n in range(3))
            for row in range(3)
        ]
        for box in range(3)
    ]


BANDS = {name: _mini_rows(n, 1, 9) for n, name in enumerate(["123", "456", "789"])}
BANDS |= {name: _mini_rows(n, 9, 1) for n, name in enumerate(["ABC", "DEF", "GHI"])}


def assignments(known: Knowledge, band: str) -> Array:
    """Every way to give the digits routes that the candidates allow: a row of nine routes each."""
    return _assignments(tuple(known.candidates[c] for box in BANDS[band] for m in box for c in m))


def holds(fact: Rotation, routes: Array) -> Array:
    """For each row of routes, which has a column for each of the fact's digits."""
    if fact.kind == "as":
        loner, one, other = routes.T
        return np.asarray((one == other) & (loner % 2 != one % 2))
    together = (routes == routes[:, :1]).all(axis=1)
    if fact.kind == "s":
        return np.asarray(together)
    rows = ROWS_ON[routes]
    return np.asarray((rows == rows[:, :1]).all(axis=1).any(axis=1) & ~together)


def truth(fact: Rotation, known: Knowledge, band: str) -> Array:
    """Whether the fact holds, in each assignment."""
    return holds(fact, assignments(known, band)[:, [digit - 1 for digit in fact.digits]])


def open_routes(known: Knowledge, band: str, digit: int) -> list[int]:
    """The routes on which the digit, taken alone, has a place in every box."""
    room = [
        [any(known.candidates[cell] >> digit & 1 for cell in mini) for mini in box]
        for box in BANDS[band]
    ]
    routes = enumerate(ROWS_ON.tolist())
    return [n for n, rows in routes if all(box[row] for box, row in zip(room, rows, strict=True))]


def routes_left(fact: Rotation, known: Knowledge, band: str) -> dict[int, set[int]]:
    """For each digit of a true fact, the routes that the fact alone leaves it."""
    choices = np.array(list(product(*(open_routes(known, band, d) for d in fact.digits))), np.intp)
    kept = choices[holds(fact, choices)]
    return {digit: set(routes.tolist()) for digit, routes in zip(fact.digits, kept.T, strict=True)}


def cells_off(routes: set[int], band: str) -> list[int]:
    """The cells of the mini-rows that none of these routes passes through."""
    return [
        cell
        for n, box in enumerate(BANDS[band])
        for row, mini in enumerate(box)
        if all(ROWS_ON[route, n] != row for route in routes)
        for cell in mini
    ]


def patterns() -> list[tuple[tuple[int, ...], ...]]:
    """Which cells of each mini-row of the first box hold digits that move down: as many in each."""
    return [way for k in range(4) for way in product(combinations(range(3), k), repeat=3)]


@lru_cache(maxsize=64)
def _assignments(candidates: tuple[int, ...]) -> Array:
    orders, masks, contents, routes = _every_band()
    fits = np.zeros((9, 1024), bool)  # can a mini-row take a set of three digits?
    fits[:, masks] = (
        (np.array(candidates, np.int32).reshape(9, 1, 1, 3) & orders != 0).all(3).any(2)
    )
    mini = np.arange(9, dtype=np.intp)
    first = fits[mini[:3], contents[:, 0, :3]].all(axis=1)
    return np.asarray(routes[first][fits[mini, contents[first]].all(axis=2)])


@cache
def _every_band() -> tuple[Array, Array, Array, Array]:
    """For each way to fill the first box and each pattern: the mini-rows, and the routes."""
    triples = list(combinations(DIGITS, 3))
    firsts = np.array(
        [
            (top, middle, sorted(set(DIGITS) - {*top, *middle}))
            for top in triples
            for middle in combinations(sorted(set(DIGITS) - {*top}), 3)
        ],
        np.int32,
    ).reshape(-1, 9)
    by_cell = np.array(
        [
            [2 * row + (n not in way[row]) for row in range(3) for n in range(3)]
            for way in patterns()
        ],
        np.intp,
    )
    routes = by_cell[:, np.argsort(firsts)].transpose(1, 0, 2).astype(np.uint8)
    passes = (ROWS_ON[by_cell][..., None] == np.arange(3, dtype=np.intp)).reshape(
        len(by_cell), 9, 9
    )
    contents = ((1 << firsts) @ passes).transpose(1, 0, 2).astype(np.uint16)
    orders = 1 << np.array([list(permutations(triple)) for triple in triples], np.int32)
    return orders, np.array(list(map(mask_of, triples)), np.intp), contents, routes

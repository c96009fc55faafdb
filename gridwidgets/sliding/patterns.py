"""Additive pattern databases: the tiles in groups, with a table for each group."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial, reduce
from operator import add, getitem
from typing import Any

import numpy as np

from gridwidgets.draw.progress import progress_bar, progress_line
from gridwidgets.errors import InputError
from gridwidgets.language import _
from gridwidgets.search.watchdog import unwatched
from gridwidgets.sliding import cache
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.frame import BLANK, Frame
from gridwidgets.sliding.pattern_tables import Array, Table, build_table

Group = tuple[int, ...]  # the homes of its tiles

# By the blank's home. Turning the board brings any goal's blank to one of these three.
_FIFTEEN = {
    0: [(12, 13, 14), (1, 2, 4, 5, 8, 9), (3, 6, 7, 10, 11, 15)],
    1: [(0, 2, 3), (4, 5, 8, 9, 12, 13), (6, 7, 10, 11, 14, 15)],
    5: [(1, 2, 3), (0, 4, 8, 9, 12, 13), (6, 7, 10, 11, 14, 15)],
}


def has_patterns(frame: Frame) -> bool:
    return frame.size <= 12 or frame.rows == frame.columns == 4


class Patterns:
    """The tables for a goal, and each way of turning the board to fit them.

    A turning packs a board into one number, its code, whose digits are the groups' indexes.
    """

    def __init__(self, goal: Board) -> None:
        home = goal.position.index(BLANK)
        turnings = goal.frame.turnings()
        frame, blank = turnings[0][0], min(turned[home] for __, turned in turnings)
        groups = _groups(frame, blank)
        order = [place for group in groups for place in group]
        tables = _tables(frame, blank)
        shifts = [4 * order.index(group[0]) for group in groups]
        self.groups: list[list[list[int]]] = []  # for each turning, the tiles of each group
        self.digits: list[list[list[int]]] = []  # for each turning, place and tile
        for __, turned in turnings:
            if turned[home] == blank:
                tile_of = dict(zip(turned, goal, strict=True))
                self.groups.append([[tile_of[place] for place in group] for group in groups])
                shift = {tile_of[place]: 4 * n for n, place in enumerate(order)}
                tiles = range(1, frame.size)
                self.digits.append([[0, *(p << shift[t] for t in tiles)] for p in turned])
        parts = [(t, shift, len(t) - 1) for t, shift in zip(tables, shifts, strict=True)]
        self._one: list[Any] = [(table.item, *digits) for table, *digits in parts]
        self._many: list[Any] = [(partial(_take, table), *digits) for table, *digits in parts]

    def codes(self, board: Iterable[int]) -> list[int]:
        return [sum(map(getitem, digits, board)) for digits in self.digits]

    def entries(self, code: Any) -> list[Any]:
        """What each group needs. The code may be one number or an array."""
        look_ups = self._one if isinstance(code, int) else self._many
        return [look_up(code >> shift & mask) for look_up, shift, mask in look_ups]

    def estimate(self, board: Iterable[int]) -> int:
        """No slide moves tiles of two groups, so the entries add up. The best turning counts."""
        return int(max([sum(self.entries(code)) for code in self.codes(board)]))

    def estimates(self, code: Array) -> Array:
        estimates: Array = reduce(add, self.entries(code))
        return estimates


def _take(table: Table, indexes: Array) -> Table:
    """Where an index has 32 bits, `take` refuses one of 64."""
    return table.take(indexes.astype(np.intp, copy=False))


@lru_cache(maxsize=2)
def patterns_for(goal: Board) -> Patterns:
    if not has_patterns(goal.frame):
        raise InputError(
            _("There are pattern databases only for 4 by 4 and for boards of up to 12 cells.")
        )
    with unwatched():
        return Patterns(goal)


def _groups(frame: Frame, blank: int) -> list[Group]:
    if frame.size == 16:
        return _FIFTEEN[blank]
    by_column = sorted(set(range(frame.size)) - {blank}, key=lambda place: frame.cells[place][::-1])
    half = len(by_column) // 2
    return [tuple(by_column[:half]), tuple(by_column[half:])]


@lru_cache(maxsize=3)
def _tables(frame: Frame, blank: int) -> list[Table]:
    groups = _groups(frame, blank)
    sizes, tables = [16 ** len(group) for group in groups], []
    with progress_line() as show:

        def report(index: int, share: float) -> None:
            if frame.size > 10:
                done = (sum(sizes[:index]) + share * sizes[index]) / sum(sizes)
                show(
                    _("Building the pattern databases, once only: {bar}").format(
                        bar=progress_bar(done)
                    )
                )

        for index, group in enumerate(groups):
            tables.append(_table(frame, group, blank, partial(report, index)))
    return tables


def _table(frame: Frame, group: Group, blank: int, report: Callable[[float], None]) -> Table:
    name = f"pattern1-{frame.rows}x{frame.columns}-{blank}-{''.join(f'{p:x}' for p in group)}"
    data = cache.load(name, 16 ** len(group))
    if data is None:
        data = build_table(frame, group, blank, report).tobytes()
        cache.store(name, data)
    return np.frombuffer(data, np.uint8)

"""The distance of every position from the goal, for boards small enough to list."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from gridwidgets.errors import InputError
from gridwidgets.language import ngettext
from gridwidgets.sliding.board import Board, BoardLike, with_goal
from gridwidgets.sliding.frame import BLANK, Frame, Position
from gridwidgets.sliding.parity import Unsolvable, parity

MOST_CELLS = 9

Positions = NDArray[np.uint8]  # a row for each position


def levels(goal: Board) -> Iterator[Positions]:
    """The positions at 0, 1, 2, ... moves from the goal."""
    level = np.array([goal.tiles], np.uint8)
    before = level[:0]
    while len(level):
        yield level
        # A slide leads one level out or one level back, never along a level.
        before, level = level, _distinct(_all_slides(level, goal.frame), without=before)


def _all_slides(positions: Positions, frame: Frame) -> Positions:
    reached = []
    for blank, places in enumerate(frame.beside):
        having = positions[positions[:, blank] == BLANK]
        for place in places:
            reached.append(after := having.copy())
            after[:, [blank, place]] = having[:, [place, blank]]
    return np.concatenate(reached)


def _distinct(positions: Positions, without: Positions) -> Positions:
    powers = 16 ** np.arange(positions.shape[1], dtype=np.int64)[::-1]
    both = np.concatenate([without, positions])
    _, first = np.unique(both @ powers, return_index=True)
    return both[first[first >= len(without)]]


class DistanceTable:
    """
    >>> table = distance_table("12/30")
    >>> len(table), table.histogram, table.boards(6), table["12/03"]
    (12, [1, 2, 2, 2, 2, 2, 1], [Board('03/21')], 1)
    """

    def __init__(self, goal: Board) -> None:
        self.goal = goal
        self.levels = list(levels(goal))
        self.histogram = [len(level) for level in self.levels]

    @cached_property
    def of_position(self) -> dict[Position, int]:
        table: dict[Position, int] = {}
        for distance, level in enumerate(self.levels):
            table.update(dict.fromkeys(_as_bytes(level), distance))
        return table

    @property
    def mean(self) -> float:
        return sum(distance * n for distance, n in enumerate(self.histogram)) / len(self)

    def boards(self, distance: int) -> list[Board]:
        """The boards that need exactly so many moves."""
        if distance not in range(len(self.levels)):
            return []
        return [Board.at(p, self.goal.frame) for p in _as_bytes(self.levels[distance])]

    def __getitem__(self, given: BoardLike) -> int:
        board, goal = with_goal(given, self.goal)
        if board.position not in self.of_position:
            raise Unsolvable(parity(board, goal).explanation)
        return self.of_position[board.position]

    def __iter__(self) -> Iterator[Board]:
        """Nearest first."""
        return (Board.at(position, self.goal.frame) for position in self.of_position)

    def __len__(self) -> int:
        return sum(self.histogram)

    def __repr__(self) -> str:
        return f"<DistanceTable of {len(self):,} positions>"


def _as_bytes(level: Positions) -> list[Position]:
    rows: list[Position] = level.view(f"V{level.shape[1]}").ravel().tolist()
    return rows


def distance_table(goal: BoardLike | None = None) -> DistanceTable:
    """The table for a goal of up to nine cells; by default the 8-puzzle's. Built on first use."""
    goal = Board.ordered() if goal is None else Board.parse(goal)
    if len(goal) > MOST_CELLS:
        raise InputError(
            ngettext(
                "A full table is made only for boards of up to {most} cell.",
                "A full table is made only for boards of up to {most} cells.",
                MOST_CELLS,
            ).format(most=MOST_CELLS)
        )
    return _table(goal)


_table = lru_cache(maxsize=4)(DistanceTable)

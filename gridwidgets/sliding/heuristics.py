"""Estimates of the moves left. None of these is ever too high.

A heuristic takes a board and the goal. These only go through the board's tiles, so a search can
hand them a bare position.
"""

import math
import reprlib
from bisect import bisect
from collections.abc import Callable, Iterable
from functools import lru_cache
from numbers import Real
from operator import getitem
from typing import Any

from gridwidgets.errors import InputError
from gridwidgets.language import N_, _, listed
from gridwidgets.search.routes import Estimate
from gridwidgets.search.watchdog import minded
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.frame import BLANK, Position
from gridwidgets.sliding.patterns import patterns_for

Tiles = Iterable[int]
Heuristic = Callable[[Any, Board], float]


def misplaced(board: Tiles, goal: Board) -> int:
    """Each tile that is not at home must move at least once."""
    return sum(tile != wanted for tile, wanted in zip(board, goal, strict=True) if tile != BLANK)


def manhattan(board: Tiles, goal: Board) -> int:
    """Each tile must cross all the rows and columns between it and its home."""
    return sum(map(getitem, goal.steps_home, board))


def linear_conflict(board: Tiles, goal: Board) -> int:
    """A tile that leaves its row or column, to let another pass, makes two more moves."""
    tiles = bytes(board)
    leaving = sum(must_leave(tiles[line], goal.position[line]) for line in _lines(goal))
    return manhattan(tiles, goal) + 2 * leaving


def pattern_database(board: Tiles, goal: Board) -> int:
    """Each group of tiles needs as many moves as it would with no other tile to mind."""
    return patterns_for(goal).estimate(board)


@lru_cache(maxsize=100_000)
def must_leave(line: bytes, goal_line: bytes) -> int:
    """Of the tiles that belong in a line, only a set that is already in order can stay."""
    homes = [goal_line.index(tile) for tile in line if tile != BLANK and tile in goal_line]
    ends: list[int] = []  # ends[n] is the lowest last home of n + 1 tiles in order
    for home in homes:
        length = bisect(ends, home)
        ends[length : length + 1] = [home]
    return len(homes) - len(ends)


@lru_cache(maxsize=8)
def _lines(goal: Board) -> list[slice]:
    width = goal.columns
    rows = [slice(start, start + width) for start in range(0, len(goal), width)]
    return rows + [slice(start, None, width) for start in range(width)]


HEURISTICS: dict[str, Heuristic] = {
    heuristic.__name__: heuristic
    for heuristic in (misplaced, manhattan, linear_conflict, pattern_database)
}


def heuristic_of(choice: Heuristic | str) -> Heuristic:
    heuristic = HEURISTICS.get(choice) if isinstance(choice, str) else choice
    if not callable(heuristic):
        names = listed(map(repr, HEURISTICS), "or")
        raise InputError(
            _("A heuristic is a function of a board and its goal, or {names}; not {value}.").format(
                value=reprlib.repr(choice), names=names
            )
        )
    return heuristic


def heuristic_title(heuristic: Heuristic) -> str:
    titles: dict[Heuristic, str] = {
        misplaced: N_("Misplaced tiles"),
        manhattan: N_("Manhattan"),
        linear_conflict: N_("Linear conflict"),
        pattern_database: N_("Pattern database"),
    }
    name: str = getattr(heuristic, "__name__", type(heuristic).__name__)
    return titles[heuristic] if heuristic in HEURISTICS.values() else name


def estimator(choice: Heuristic | str, goal: Board) -> Estimate:
    """A heuristic as a function of a position. A learner's own is given boards, and checked."""
    heuristic = heuristic_of(choice)
    if heuristic in HEURISTICS.values():
        return lambda position: heuristic(position, goal)

    ask = minded(heuristic)

    def checked(position: Position) -> Any:
        board = Board.at(position, goal.frame)
        value: Any = ask(board, goal)
        if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
            facts = {"name": heuristic_title(heuristic), "value": reprlib.repr(value)}
            raise InputError(
                _("{name} gave {value} for {board}. An estimate is a number, 0 or more.").format(
                    board=repr(board), **facts
                )
            )
        return value

    return checked

"""Boards at a chosen distance from the goal."""

from random import Random
from typing import Any

from gridwidgets.errors import InputError, Stopped, whole_number
from gridwidgets.search.clock import Countdown
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.distances import MOST_CELLS, distance_table
from gridwidgets.sliding.heuristics import linear_conflict
from gridwidgets.sliding.patterns import has_patterns, patterns_for
from gridwidgets.sliding.solving import solve
from gridwidgets.words import sliding as words

MOST_MOVES = 300


def shuffled(
    distance: int, goal: Any = None, *, seed: int | None = None, seconds: float | None = 30
) -> Board:
    """A random board whose shortest solution has exactly so many moves.

    >>> len(solve(shuffled(20, seed=1)).moves)
    20
    """
    goal = Board.ordered() if goal is None else Board.parse(goal)
    distance, random = whole_number("distance", distance, 0), Random(seed)
    small = len(goal) <= MOST_CELLS
    most = len(distance_table(goal).levels) - 1 if small else MOST_MOVES
    if distance > most:
        raise InputError((words.TOO_FAR if small else words.TOO_LONG_A_SHUFFLE).format(most=most))
    if small:
        return Board.at(random.choice(distance_table(goal).levels[distance]).tobytes(), goal.frame)
    if has_patterns(goal.frame):
        patterns_for(goal)  # before the clock starts
    clock, effort = Countdown(seconds), 0
    while left := clock.left:
        effort += 1
        if has_patterns(goal.frame):
            board = _along_a_solution(distance, goal, random, effort, left)
        else:
            board = _straight_away(distance, goal, random)
        if board:
            return board
    raise Stopped(words.NO_SHUFFLE.format(distance=distance))


def _along_a_solution(
    distance: int, goal: Board, random: Random, effort: int, seconds: float
) -> Board | None:
    """Wander off. Every board on the shortest way back is at a known distance."""
    board, last = goal, 0
    for _ in range(distance * min(1 + effort, 10) + effort % 2):
        last = random.choice([tile for tile in board.movable if tile != last])
        board = board.slide(last)
    try:
        boards = solve(board, goal, seconds=seconds).boards
    except Stopped:
        return None
    return boards[-1 - distance] if distance < len(boards) else None


def _straight_away(distance: int, goal: Board, random: Random) -> Board | None:
    """If each slide raises a heuristic that is never too high, there can be no shorter way back."""
    stack = [(0, goal)]
    for _ in range(20 * distance + 1):
        if not stack:
            break
        moves, board = stack.pop()
        if moves == distance:
            return board
        onward = [board.slide(tile) for tile in board.movable]
        random.shuffle(onward)
        stack += [(moves + 1, b) for b in onward if linear_conflict(b, goal) == moves + 1]
    return None

"""Boards at a chosen distance from the goal."""

from random import Random

from gridwidgets.arguments import whole_number
from gridwidgets.errors import InputError, Stopped
from gridwidgets.language import ngettext
from gridwidgets.search.clock import Countdown
from gridwidgets.sliding.board import Board, BoardLike
from gridwidgets.sliding.distances import MOST_CELLS, distance_table
from gridwidgets.sliding.heuristics import linear_conflict
from gridwidgets.sliding.patterns import has_patterns, patterns_for
from gridwidgets.sliding.solving import solve

MOST_MOVES = 300


def shuffled(
    distance: int,
    goal: BoardLike | None = None,
    *,
    seed: int | None = None,
    seconds: float | None = 30,
) -> Board:
    """A random board whose shortest solution has exactly so many moves.

    Args:
        distance: The number of moves.
        goal: It also gives the size; by default the 8-puzzle's.
        seed: The same seed gives the same board.
        seconds: Give up after so long.

    Raises:
        InputError: No board is so far from the goal.
        Stopped: None was found in time.

    >>> len(solve(shuffled(20, seed=1)).moves)
    20
    """
    goal = Board.ordered() if goal is None else Board.parse(goal)
    distance, random = whole_number("distance", distance, 0), Random(seed)
    small = len(goal) <= MOST_CELLS
    most = len(distance_table(goal).levels) - 1 if small else MOST_MOVES
    if distance > most and small:
        raise InputError(
            ngettext(
                "No board of this size is more than {most} move from this goal.",
                "No board of this size is more than {most} moves from this goal.",
                most,
            ).format(most=most)
        )
    if distance > most:
        raise InputError(
            ngettext(
                "A shuffle is at most {most} move.", "A shuffle is at most {most} moves.", most
            ).format(most=most)
        )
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
    raise Stopped(
        ngettext(
            "No board at exactly {distance} move was found in time. Try a smaller distance.",
            "No board at exactly {distance} moves was found in time. Try a smaller distance.",
            distance,
        ).format(distance=distance)
    )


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

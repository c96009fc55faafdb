"""Which boards can reach a goal: exactly half of them."""

from typing import Any, NamedTuple

from gridwidgets.errors import InputError
from gridwidgets.sliding.board import Board, with_goal
from gridwidgets.sliding.frame import BLANK
from gridwidgets.words import sliding as words


class Unsolvable(InputError):
    """No sequence of slides turns this board into its goal."""


class Parity(NamedTuple):
    """A slide changes each of these two numbers by one, and at the goal both are zero."""

    swaps: int
    steps: int  # from the blank to its home

    @property
    def solvable(self) -> bool:
        return (self.swaps + self.steps) % 2 == 0

    @property
    def explanation(self) -> str:
        return words.parity(self.swaps, self.steps)


def parity(board: Any, goal: Any = None) -> Parity:
    """
    >>> parity("123/456/870"), parity("123/456/870").solvable
    (Parity(swaps=1, steps=0), False)
    """
    board, goal = with_goal(board, goal)
    steps = board.frame.steps[board.position.index(BLANK)][goal.position.index(BLANK)]
    return Parity(len(swaps_to(board, goal)), steps)


def swaps_to(board: Board, goal: Board) -> list[tuple[int, int]]:
    """Put the board right by exchanging pairs of tiles, the blank too."""
    tiles, swaps = list(board.position), []
    for place, wanted in enumerate(goal.position):
        if tiles[place] != wanted:
            swaps.append((wanted, tiles[place]))
            there = tiles.index(wanted)
            tiles[place], tiles[there] = wanted, tiles[place]
    return swaps

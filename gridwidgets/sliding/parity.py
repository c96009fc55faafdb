"""Which boards can reach a goal: exactly half of them."""

from typing import NamedTuple

from gridwidgets.errors import InputError
from gridwidgets.language import Form, _, plural
from gridwidgets.sliding.board import Board, BoardLike, with_goal
from gridwidgets.sliding.frame import BLANK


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
        facts = _(
            "{swaps:# swap|# swaps} ({one:even|odd}) would put the board right, "
            "and the blank is {steps:# step|# steps} ({other:even|odd}) from home."
        ).format(
            swaps=plural(self.swaps),
            steps=plural(self.steps),
            one=Form(self.swaps % 2),
            other=Form(self.steps % 2),
        )
        if not self.solvable:
            verdict = _(
                "A slide changes both by one, so they can never both be 0: it is unsolvable."
            )
        elif self.swaps % 2:
            verdict = _("Both are odd, so the board can be solved.")
        else:
            verdict = _("Both are even, so the board can be solved.")
        return f"{facts} {verdict}"


def parity(board: BoardLike, goal: BoardLike | None = None) -> Parity:
    """Whether a board can reach a goal, which by default is the usual one, and why.

    Raises:
        InputError: Either cannot be read, or they differ in size.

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

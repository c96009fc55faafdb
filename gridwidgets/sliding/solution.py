"""A way from a board to its goal."""

from dataclasses import dataclass
from itertools import accumulate

from gridwidgets.bridge import Pictured
from gridwidgets.sliding.board import Board
from gridwidgets.words import many
from gridwidgets.words import sliding as words


@dataclass(frozen=True, repr=False)
class Solution(Pictured):
    board: Board
    moves: list[int]  # the tiles slid, in order
    optimal: bool  # True only if it is proved that no solution is shorter

    @property
    def boards(self) -> list[Board]:
        """The board at the start, and after each move."""
        return list(accumulate(self.moves, Board.slide, initial=self.board))

    @property
    def summary(self) -> str:
        text = words.SHORTEST if self.optimal else words.NOT_SHORTEST
        return text.format(moves=many(len(self.moves), "move"))

    def __hash__(self) -> int:
        return hash((self.board, *self.moves))

    def __str__(self) -> str:
        """A comment and the board, so that `Board.parse` reads it."""
        slides = words.SLIDE_THESE.format(tiles=" ".join(map(str, self.moves)))
        return f"# {self.summary}{f' {slides}' * bool(self.moves)}\n{self.board}"

    def __repr__(self) -> str:
        return f"<Solution: {self.summary}>"

"""A way from a board to its goal."""

from dataclasses import dataclass
from itertools import accumulate

from gridwidgets.draw.layout import panels, titled
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.language import _, ngettext, pgettext
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.pictures import board_scene

MOST_MOVES_SHOWN = 35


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
        moves = len(self.moves)
        if self.optimal:
            return ngettext(
                "{moves:,} move, the fewest possible.",
                "{moves:,} moves, the fewest possible.",
                moves,
            ).format(moves=moves)
        return ngettext(
            "{moves:,} move, which may not be optimal.",
            "{moves:,} moves, which may not be optimal.",
            moves,
        ).format(moves=moves)

    def picture(self) -> Scene:
        boards, moves = self.boards, self.moves[:MOST_MOVES_SHOWN]
        scenes = [board_scene(self.board, boards[-1])]
        scenes += [
            board_scene(boards[n], boards[-1], lit=[tile]) for n, tile in enumerate(moves, 1)
        ]
        captions = [pgettext("position", "Start")]
        captions += [_("Move {number}").format(number=n) for n in range(1, len(scenes))]
        note = (
            ngettext(
                "The first {shown} move are shown.",
                "The first {shown} moves are shown.",
                len(moves),
            ).format(shown=len(moves))
            if moves != self.moves
            else ""
        )
        unit = 30 if len(scenes) <= 6 else 21
        return titled(panels(scenes, captions, unit=unit), self.summary, note)

    def __hash__(self) -> int:
        return hash((self.board, *self.moves))

    def __str__(self) -> str:
        """A comment and the board, so that `Board.parse` reads it."""
        slides = _("Slide tiles {tiles}.").format(tiles=" ".join(map(str, self.moves)))
        return f"# {self.summary}{f' {slides}' * bool(self.moves)}\n{self.board}"

    def __repr__(self) -> str:
        return f"<Solution: {self.summary}>"

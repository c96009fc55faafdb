"""A board: numbered tiles and one blank in a frame."""

import os
import reprlib
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from gridwidgets.arguments import whole_number
from gridwidgets.draw.pictured import Pictured
from gridwidgets.draw.scene import Scene
from gridwidgets.errors import InputError
from gridwidgets.grid import Cell
from gridwidgets.language import _, listed
from gridwidgets.sliding.frame import BLANK, SLIDES, Frame, Position, frame_of
from gridwidgets.sliding.pictures import board_scene
from gridwidgets.sliding.reading import check_size, read_rows
from gridwidgets.text.files import read_with


class Board(Pictured):
    """It never changes, and iterates over its tiles in reading order, with 0 for the blank.

    >>> board = Board.parse("123/4_5/786")
    >>> board.movable, board.cell_of(6)
    ([2, 4, 5, 8], (2, 2))
    >>> board.slide(5, 6) == Board.ordered(3, 3)
    True
    """

    position: Position
    frame: Frame

    def __init__(self, given: "BoardLike") -> None:
        rows = read_rows(given.grid if isinstance(given, Board) else given)
        self.position = bytes(tile for row in rows for tile in row)
        self.frame = frame_of(len(rows), len(rows[0]))

    @classmethod
    def parse(cls, given: "BoardLike") -> "Board":
        """Read text, nested lists or an array."""
        return given if isinstance(given, Board) else cls(given)

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Board":
        return read_with(cls, path)

    @staticmethod
    def ordered(rows: int = 3, columns: int | None = None) -> "Board":
        """The usual goal: 1, 2, 3 and so on, with the blank last."""
        rows = whole_number("rows", rows, 0)
        columns = rows if columns is None else whole_number("columns", columns, 0)
        check_size(rows, columns)
        return _ordered(frame_of(rows, columns))

    @staticmethod
    def at(position: Position, frame: Frame) -> "Board":
        """The board of a position that a search has reached. Nothing is checked."""
        board = object.__new__(Board)
        board.position, board.frame = position, frame
        return board

    @property
    def rows(self) -> int:
        return self.frame.rows

    @property
    def columns(self) -> int:
        return self.frame.columns

    @property
    def tiles(self) -> tuple[int, ...]:
        return tuple(self.position)

    @property
    def grid(self) -> list[list[int]]:
        starts = range(0, len(self), self.columns)
        return [list(self.position[start : start + self.columns]) for start in starts]

    @property
    def line(self) -> str:
        """The board as one line of text."""
        gap = " " * (len(self) > 10)
        return "/".join(gap.join(map(str, row)) for row in self.grid)

    @property
    def movable(self) -> list[int]:
        """The tiles next to the blank."""
        return [self.position[place] for place in self.frame.beside[self.position.index(BLANK)]]

    @cached_property
    def steps_home(self) -> list[list[int]]:
        """With this board as the goal: for each place, how far each tile there is from home."""
        homes = [self.position.index(tile) for tile in range(1, len(self))]
        return [[0, *(steps[home] for home in homes)] for steps in self.frame.steps]

    def cell_of(self, tile: int) -> Cell:
        return self.frame.cells[self.position.index(self._known(tile))]

    def slide(self, *tiles: int) -> "Board":
        """The board after these tiles have slid into the blank, one after another."""
        board = self
        for tile in tiles:
            if tile not in board.movable:
                choices = listed(map(str, board.movable), "or")
                raise InputError(
                    _("Tile {tile} is not next to the blank. Only {tiles} can slide.").format(
                        tile=self._known(tile), tiles=choices
                    )
                )
            board = Board.at(board.position.translate(SLIDES[tile]), self.frame)
        return board

    def swap(self, one: int, other: int) -> "Board":
        """The board after two tiles have been lifted out and exchanged, which is no legal move."""
        pair = bytes([self._known(one), self._known(other)])
        return Board.at(self.position.translate(bytes.maketrans(pair, pair[::-1])), self.frame)

    def picture(self) -> Scene:
        return board_scene(self)

    def _known(self, tile: Any) -> int:
        if not hasattr(tile, "__index__") or not 0 <= tile < len(self.position):
            raise InputError(
                _("There is no tile {tile}. The tiles are 1 to {last}.").format(
                    tile=reprlib.repr(tile), last=len(self) - 1
                )
            )
        return int(tile)

    def __iter__(self) -> Iterator[int]:
        return iter(self.position)

    def __len__(self) -> int:
        return len(self.position)

    def __getitem__(self, place: int | slice) -> Any:
        return self.tiles[place]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.position == other.position and self.columns == other.columns

    def __hash__(self) -> int:
        return hash(self.position)

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (self.grid,)

    def __str__(self) -> str:
        width = len(str(len(self) - 1))
        return "\n".join(" ".join(f"{tile or '_':>{width}}" for tile in row) for row in self.grid)

    def __repr__(self) -> str:
        return f"Board({self.line!r})"


BoardLike = Board | str | int | Iterable[object]  # all that `Board.parse` reads


@cache
def _ordered(frame: Frame) -> Board:
    return Board.at(bytes([*range(1, frame.size), BLANK]), frame)


def with_goal(board: BoardLike, goal: BoardLike | None) -> tuple[Board, Board]:
    """Read a board and its goal, which is the usual one if None."""
    board = Board.parse(board)
    if goal is None:
        return board, _ordered(board.frame)
    try:
        goal = Board.parse(goal)
    except InputError as error:
        raise InputError(_("In the goal: {error}").format(error=error)) from None
    if goal.frame is not board.frame:
        raise InputError(
            _(
                "The board is {rows} by {columns}, but the goal is {goal_rows} by {goal_columns}."
            ).format(
                rows=board.rows,
                columns=board.columns,
                goal_rows=goal.rows,
                goal_columns=goal.columns,
            )
        )
    return board, goal

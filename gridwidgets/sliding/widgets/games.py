"""A game on a sliding board, and how it is stored."""

from dataclasses import dataclass
from itertools import accumulate

from gridwidgets.kit.work.kept import Codec
from gridwidgets.kit.work.records import Data
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.puzzle import Puzzle


@dataclass(frozen=True)
class Game:
    puzzle: Puzzle
    moves: tuple[int, ...] = ()  # the tiles that were slid

    @property
    def boards(self) -> list[Board]:
        return list(accumulate(self.moves, Board.slide, initial=self.puzzle.board))


def _write(game: Game) -> Data:
    board, goal = game.puzzle.board, game.puzzle.goal
    return {"board": board.line, "goal": goal.line, "moves": " ".join(map(str, game.moves))}


def _read(data: Data) -> Game:
    puzzle = Puzzle(Board.parse(data["board"]), Board.parse(data["goal"]))
    moves = tuple(map(int, data["moves"].split()))
    puzzle.board.slide(*moves)  # raises unless each can be made
    return Game(puzzle, moves)


GAMES = Codec("game", _write, _read)

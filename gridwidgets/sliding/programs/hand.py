"""The way people solve it: the top row, the left column, and again on what is left."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwidgets.search import FOUND, Steps, best_first
from gridwidgets.search.routes import no_estimate
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.frame import BLANK, Frame, Position
from gridwidgets.sliding.rules import Rules

Places = tuple[int, ...]


class Stage(NamedTuple):
    """Bring a few tiles to some places, without touching the locked ones."""

    name: str
    targets: dict[int, int]  # from tile to place
    locked: frozenset[int]


def by_hand(puzzle: Rules) -> Steps:
    """Carry out each stage by the shortest way."""
    route = [puzzle.start]
    for stage in stages(puzzle.goal, route):
        boards = carry_out(stage, Board.at(route[-1], puzzle.frame))
        if boards:
            yield "stage", (stage, route[-1], route[-1])
        for board in boards or []:
            route.append(board.position)
            yield "slide", (stage, route[-2], route[-1])
    yield "found", tuple(route)


def stages(goal: Board, route: list[Position]) -> Iterator[Stage]:
    """The plan. It looks at the end of the route to see whether a trap has sprung."""
    frame, locked = goal.frame, frozenset[int]()
    # The blank ends in the last corner, so aim for a goal that has it there.
    aim = (carry_out(Stage("", {BLANK: frame.size - 1}, locked), goal) or [goal])[-1].position

    def now() -> Board:
        return Board.at(route[-1], frame)

    for line, inwards in lines(frame):
        *others, second, corner = line
        for place in others:
            yield Stage("place", {aim[place]: place}, locked)
            locked |= {place}
        pair = {aim[second]: second, aim[corner]: corner}
        if any(route[-1][place] != tile for tile, place in pair.items()):
            yield Stage("park", {aim[second]: corner}, locked)
            bring = Stage("bring", {aim[corner]: corner + inwards}, locked | {corner})
            trapped = carry_out(bring, now()) is None
            yield Stage("free", {aim[second]: corner} | bring.targets, locked) if trapped else bring
            yield Stage("turn", pair, locked)
        locked |= {second, corner}
    last = [place for place in range(frame.size - 1) if place not in locked]
    yield Stage("rotate", {aim[place]: place for place in last}, locked)
    homes = {tile: place for place, tile in enumerate(goal)}
    yield Stage("return", homes, frozenset(p for p, tile in enumerate(goal) if aim[p] == tile))


def lines(frame: Frame) -> Iterator[tuple[list[int], int]]:
    """The rows and columns to finish, each with the step from it into the rest of the board."""
    rows, columns = range(frame.rows), range(frame.columns)
    while len(rows) > 2 or len(columns) > 2:
        if len(rows) >= len(columns):
            yield [frame.place((rows[0], column)) for column in columns], frame.columns
            rows = rows[1:]
        else:
            yield [frame.place((row, columns[0])) for row in rows], 1
            columns = columns[1:]


def carry_out(stage: Stage, board: Board) -> list[Board] | None:
    """The board after each slide of a shortest way to do a stage, or None if there is no way."""
    for kind, state in best_first(_FewTiles(stage, board), no_estimate, lambda g, h: g):
        if kind == FOUND:
            boards = [board]
            for blank, *_ in state[1:]:
                boards.append(boards[-1].slide(boards[-1].position[blank]))
            return boards[1:]
    return None


class _FewTiles:
    """A small search that follows only the blank and the stage's own tiles."""

    def __init__(self, stage: Stage, board: Board) -> None:
        self.start = tuple(board.position.index(tile) for tile in [BLANK, *stage.targets])
        self._wanted = tuple(stage.targets.values())
        self._open = [[p for p in near if p not in stage.locked] for near in board.frame.beside]

    def is_goal(self, places: Places) -> bool:
        return places[1:] == self._wanted

    def neighbours(self, places: Places) -> Iterator[Places]:
        blank = places[0]
        for to in self._open[blank]:
            yield tuple([to if p == blank else blank if p == to else p for p in places])

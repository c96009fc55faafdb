"""IDA* with pattern databases, thousands of nodes at a time, so that numpy does the work.

Packed numbers are int64, and indexes are intp, which has only 32 bits in a browser.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from gridwidgets.search import Steps
from gridwidgets.sliding.board import Board
from gridwidgets.sliding.frame import BLANK, Position
from gridwidgets.sliding.pattern_tables import Array
from gridwidgets.sliding.patterns import patterns_for
from gridwidgets.sliding.rules import Rules

BATCH = 4096


def batches(puzzle: Rules) -> Steps:
    """IDA*, where one step expands a whole batch of nodes of equal g."""
    slider = Slider(puzzle.goal)
    root = slider.batch_of(puzzle.board)
    for bound in count(int(root.h[0]), 2):  # all solutions are even, or all odd
        yield "deepen", (root, bound)
        stack = [root]
        while stack:
            batch = stack.pop()
            if batch.h[0] == 0:
                yield "found", batch.route()
                return
            yield "batch", (batch, bound)
            children = slider.children(batch, most_h=bound - batch.g - 1)
            stack += children.worst_first()


@dataclass(slots=True)
class Batch:
    """Distinct nodes of equal g, with the lowest h first."""

    g: int
    size: int  # of the board
    h: Array
    tiles: Array  # four bits for the tile at each place
    slides: Array  # the place of the blank, times 16, plus its place before
    codes: Array  # a row for each turning of the patterns
    origins: Array  # the index of each node's parent
    parents: "Batch | None"

    def __len__(self) -> int:
        return len(self.h)

    def position(self, index: int) -> Position:
        return bytes(int(self.tiles[index]) >> 4 * place & 15 for place in range(self.size))

    def route(self) -> tuple[Position, ...]:
        """The positions from the start to the first node."""
        batch, index, positions = self, 0, [self.position(0)]
        while batch.parents is not None:
            batch, index = batch.parents, batch.origins[index]
            positions.append(batch.position(index))
        return tuple(reversed(positions))

    def worst_first(self) -> Iterator["Batch"]:
        for start in reversed(range(0, len(self), BATCH)):
            part = slice(start, start + BATCH)
            arrays = self.h, self.tiles, self.slides, self.codes, self.origins
            h, tiles, slides, codes, origins = (array[..., part] for array in arrays)
            yield Batch(self.g, self.size, h, tiles, slides, codes, origins, self.parents)


class Slider:
    """Makes every slide in a batch at once.

    A move is a number of three hexadecimal digits: a tile's old place, its new place, the tile.
    """

    def __init__(self, goal: Board) -> None:
        self._patterns, frame = patterns_for(goal), goal.frame
        # For the blank's place and its place before: the moves on, without their tile, or -1.
        self._onward = np.full((256, 4), -1, np.intp)
        for blank, beside in enumerate(frame.beside):
            for before in [blank, *beside]:
                onward = [place << 8 | blank << 4 for place in beside if place != before]
                self._onward[16 * blank + before, : len(onward)] = onward
        digits = np.zeros((len(self._patterns.digits), 16, 16), np.int64)
        digits[:, : frame.size, : frame.size] = self._patterns.digits
        self._changes = np.stack([_change_by_move(turning) for turning in digits])
        numbers = np.arange(16, dtype=np.int64)
        self._tile_changes = _change_by_move(numbers << 4 * numbers[:, None])

    def batch_of(self, board: Board) -> Batch:
        tiles = np.array([sum(tile << 4 * place for place, tile in enumerate(board))], np.uint64)
        h = np.array([self._patterns.estimate(board)], np.uint8)
        slides = np.array([17 * board.position.index(BLANK)], np.intp)
        codes = np.array(self._patterns.codes(board), np.int64)[:, None]
        origins = np.zeros(1, np.intp)
        return Batch(0, len(board), h, tiles.view(np.int64), slides, codes, origins, None)

    def children(self, batch: Batch, most_h: int) -> Batch:
        """The distinct children whose h is within the bound."""
        onward = self._onward.take(batch.slides, axis=0).ravel()
        legal = (onward >= 0).nonzero()[0]
        origins, moves = legal >> 2, onward.take(legal)
        moves |= (batch.tiles.take(origins) >> (moves >> 8 << 2) & 15).astype(np.intp, copy=False)
        h = np.zeros(len(moves), np.uint8)
        for codes, changes in zip(batch.codes, self._changes, strict=True):
            code = codes.take(origins) + changes.take(moves)
            h = np.maximum(h, self._patterns.estimates(code))
            within = (h <= most_h).nonzero()[0]
            origins, moves, h = origins.take(within), moves.take(within), h.take(within)
        # Fourteen tiles and g fix the rest by parity, so one sort ranks by h and pairs up repeats.
        keys = h.astype(np.int64) << 56 | code.take(within) & (1 << 56) - 1
        order = keys.argsort()
        keys, first = keys.take(order), np.ones(len(order), bool)
        first[1:] = keys[1:] != keys[:-1]
        order = order.compress(first)
        origins, moves, h = origins.take(order), moves.take(order), h.take(order)
        tiles = batch.tiles.take(origins) + self._tile_changes.take(moves)
        codes = batch.codes.take(origins, axis=1) + self._changes.take(moves, axis=1)
        return Batch(batch.g + 1, batch.size, h, tiles, moves >> 4, codes, origins, batch)


def _change_by_move(digits: Array) -> Array:
    """`digits` says what each tile adds to a number at each place."""
    changes: Array = digits[None] - digits[:, None]
    return changes.ravel()

"""Counting the halvings that a half turn makes: colour half the shape, and glue it to itself."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gridwidgets.cutting.programs.sweep.frontiers import BATCH, MOST_STATES, Lane
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import Motion, is_connected
from gridwidgets.search import Steps

# The latest square of each column. 0 is a gap. Otherwise the lowest bit is the colour, and the
# rest is 1 + the first column whose cell is known to be in the same piece.
Edge = bytes
GAP = 0
HALF_TURN = 2  # its position
WIDEST = 14  # beyond this the table outgrows the memory
_ONE = [bytes([value]) for value in range(256)]


class Front(NamedTuple):
    done: int  # squares, in reading order
    table: Mapping[Edge, int]


def half_turns(puzzle: Rules) -> Steps:
    """For a connected shape, without marks, that a half turn lays on itself."""
    shape = Lane(puzzle).puzzle.shape
    width, half = shape.width, shape.width * shape.height // 2
    table: Mapping[Edge, int] = {bytes(width): 1}
    start = min(shape.cells)
    for done in range(half):
        cell = divmod(done, width)
        colours = [None] if cell not in shape else [0] if cell == start else [0, 1]
        after: defaultdict[Edge, int] = defaultdict(int)
        for number, (edge, ways) in enumerate(table.items(), 1):
            for colour in colours:
                if new := coloured(edge, cell[1], colour):
                    after[new] += ways
            if number % BATCH == 0:
                yield "batch", Front(done, table)
        if len(table := after) > MOST_STATES:
            raise MemoryError
        yield "line", Front(done + 1, table)
    seams, total = list(facing(shape.height, width)), 0
    for number, (edge, ways) in enumerate(table.items(), 1):
        total += ways * glues(edge, seams)
        if number % BATCH == 0:
            yield "batch", Front(half, table)
    yield "counted", (Front(half, table), total)


def coloured(edge: Edge, column: int, colour: int | None) -> Edge | None:
    """The edge with one more square. None if that shuts a piece in for good."""
    above, left = edge[column], edge[column - 1] if column else GAP
    joins_left = left and left & 1 == colour
    if above and above & 1 == colour:
        if joins_left and left != above:
            return edge.replace(_ONE[max(left, above)], _ONE[min(left, above)])
        return edge
    rest = edge[column + 1 :]
    if above >> 1 == column + 1:  # the piece above was named after this column
        if (heir := rest.find(above)) < 0:
            return None
        rest = rest.replace(_ONE[above], _ONE[2 * (column + heir + 2) + (above & 1)])
    new = GAP if colour is None else left if joins_left else 2 * (column + 1) + colour
    return edge[:column] + _ONE[new] + rest


def facing(height: int, width: int) -> Iterator[tuple[int, int]]:
    """Pairs of columns: the last square of one touches the twin of the last square of the other."""
    squares = height * width
    half = squares // 2
    for square in range(max(0, half - width), half):
        beside = [square + 1] if (square + 1) % width else []
        for other in [square + width, *beside]:
            if 0 <= (twin := squares - 1 - other) < half <= other:
                yield square % width, twin % width


def glues(edge: Edge, seams: list[tuple[int, int]]) -> bool:
    """Is part A in one piece? A twin has the other colour, so each piece stands for one of A's."""
    pieces = edge
    for one, other in seams:
        if edge[one] and edge[other] and (edge[one] ^ edge[other]) & 1:
            pieces = pieces.replace(_ONE[pieces[one]], _ONE[pieces[other]])
    return len(set(pieces) - {GAP}) == 1


def symmetry_to_sweep(puzzle: Rules) -> Motion | None:
    """The shape's own half turn, if this sweep can count its halvings."""
    shape = puzzle.shape
    plain = puzzle.parts == 2 and puzzle.connected and not shape.marks
    if plain and min(shape.height, shape.width) <= WIDEST and is_connected(shape.cells):
        return next((turn for turn in shape.symmetries if turn.position == HALF_TURN), None)
    return None

"""A line that crosses a shape cell by cell, tiling it with copies of one part."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import NamedTuple

from gridwidgets.cutting.programs.first_parts import first_parts
from gridwidgets.cutting.programs.pockets import pocket
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import Cell, Shape
from gridwidgets.grid.bits import Mask, count, first

BATCH = 2_000  # states between one step and the next
MOST_STATES = 2_500_000

# A state is the cells ahead of the line that are filled, counted from the line. Its entry is the
# number of ways to fill everything behind the line and stick out just so.
Table = Mapping[Mask, int]


class Copies(dict[int, list[Mask]]):
    """The copies of a part whose first cell is at each place, counted from there."""

    def __init__(self, puzzle: Rules, part: Mask) -> None:
        self.puzzle, self.part = puzzle, part
        self.stamps = puzzle.grid.stamps(part, puzzle.grid.whole, puzzle.flips)

    def __missing__(self, place: int) -> list[Mask]:
        fit = [stamp for stamp, starts in self.stamps.items() if starts >> place & 1]
        if self.puzzle.marked:
            fit = [stamp for stamp in fit if self.puzzle.is_fair(stamp << place)]
        self[place] = fit
        return fit


class Line(NamedTuple):
    place: int  # of the next cell
    table: Table
    part: Mask


class Lane:
    """A puzzle turned so that reading order runs the long way, and the line is short."""

    def __init__(self, puzzle: Rules) -> None:
        shape = puzzle.shape
        self.turned, self.puzzle = shape.width > shape.height, puzzle
        if self.turned:
            marks = {(c, r): mark for (r, c), mark in shape.marks.items()}
            upright = Shape([(c, r) for r, c in shape.cells], marks)
            self.puzzle = Rules(upright, puzzle.parts, puzzle.flips)
        self.grid, self._original = self.puzzle.grid, puzzle.grid
        self._masks: dict[Mask, Mask] = {}

    def cells(self, mask: Mask) -> list[Cell]:
        """As they lie in the shape that was given."""
        return [(c, r) if self.turned else (r, c) for r, c in self.grid.cells(mask)]

    def original(self, copy: Mask) -> Mask:
        if self.turned and copy not in self._masks:
            self._masks[copy] = self._original.mask(self.cells(copy))
        return self._masks.get(copy, copy)

    def forms(self) -> Iterator[tuple[Mask, Copies | None]]:
        """Each possible first part, with its copies unless it is hopeless or has come before."""
        puzzle, tried = self.puzzle, set[Mask]()
        for part in first_parts(puzzle):
            useless = count(part) < puzzle.size or part // first(part) in tried
            if useless or not puzzle.is_fair(part) or pocket(puzzle, self.grid.whole - part):
                yield part, None
            else:
                copies = Copies(puzzle, part)
                tried.update(copies.stamps)
                yield part, copies


def swept(
    lane: Lane, copies: Copies, kept: list[Line] | None = None
) -> Generator[tuple[str, Line], None, int]:
    """Count the tilings. Each line's table is added to `kept`, if that is given."""
    cells, held = list(lane.grid.cell_at), 0
    table: Table = {0: 1}
    for place, onward in zip(cells, [*cells[1:], cells[-1] + 1], strict=True):
        yield "line", (line := Line(place, table, copies.part))
        if kept is not None:
            kept.append(line)
            held += len(table)
        step, starting = onward - place, copies[place]
        after: defaultdict[Mask, int] = defaultdict(int)
        for number, (filled, ways) in enumerate(table.items(), 1):
            if filled & 1:
                after[filled >> step] += ways
            else:
                for copy in starting:
                    if not copy & filled:
                        after[(filled | copy) >> step] += ways
            if number % BATCH == 0:
                yield "batch", line
        if held + len(after) > MOST_STATES:
            raise MemoryError
        if not (table := after):
            yield "blocked", line
            return 0
    return table[0]


def tilings(copies: Copies, lines: Sequence[Line]) -> Iterator[tuple[Mask, ...]]:
    """Walk back through the tables. Every state came from the start, so none is a dead end."""
    stack: list[tuple[int, Mask, tuple[Mask, ...]]] = [(len(lines), 0, ())]
    while stack:
        number, filled, laid = stack.pop()
        if not number:
            yield laid
            continue
        place, table, _ = lines[number - 1]
        here = filled >> place | 1
        if here in table:
            stack.append((number - 1, here << place, laid))
        for copy in copies[place]:
            if copy & here == copy and here - copy in table:
                stack.append((number - 1, here - copy << place, (copy << place, *laid)))

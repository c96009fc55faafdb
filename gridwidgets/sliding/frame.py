"""The frame that tiles slide in. Its places are numbered in reading order, from 0."""

from functools import cache

from gridwidgets.grid import Cell, normalised, positions

BLANK = 0
SIDES = range(2, 7)

# The tile at each place. Searches use bytes, which are a third of a tuple's size.
Position = bytes

_ALL = bytes(range(SIDES[-1] ** 2))
SLIDES = [bytes.maketrans(bytes([tile, BLANK]), bytes([BLANK, tile])) for tile in _ALL]


class Frame:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns, self.size = rows, columns, rows * columns
        self.cells: list[Cell] = [divmod(place, columns) for place in range(self.size)]
        self.steps = [[abs(r - y) + abs(c - x) for y, x in self.cells] for r, c in self.cells]
        self.beside = [[p for p, steps in enumerate(row) if steps == 1] for row in self.steps]

    def place(self, cell: Cell) -> int:
        return cell[0] * self.columns + cell[1]

    def neighbours(self, position: Position) -> list[Position]:
        """The positions that are one slide away."""
        places = self.beside[position.index(BLANK)]
        return [position.translate(SLIDES[position[place]]) for place in places]

    def turnings(self) -> list[tuple["Frame", list[int]]]:
        """Each way to lay the frame down no taller than wide, with where every place then is."""
        flat, ways = frame_of(*sorted((self.rows, self.columns))), []
        for cells in positions(self.cells):
            if list(normalised(cells)) == flat.cells:
                order = {cell: place for place, cell in enumerate(sorted(cells))}
                ways.append((flat, [order[cell] for cell in cells]))
        return ways


@cache
def frame_of(rows: int, columns: int) -> Frame:
    return Frame(rows, columns)


def tile_slid(before: Position, after: Position) -> int:
    return after[before.index(BLANK)]

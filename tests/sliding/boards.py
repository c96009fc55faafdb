from hypothesis import strategies as st

from gridwidgets.sliding import Board, Puzzle, parity
from gridwidgets.sliding.frame import SIDES

GOAL = Board.ordered()
BOARD, HARDEST = "413/506/278", "867/254/301"
SIZES = [(rows, columns) for rows in SIDES for columns in SIDES]


def boards(rows, columns):
    return st.permutations(range(rows * columns)).map(
        lambda tiles: Board([tiles[n : n + columns] for n in range(0, len(tiles), columns)])
    )


@st.composite
def puzzles(draw, rows, columns):
    """Any solvable board, with any goal."""
    board, goal = draw(boards(rows, columns)), draw(boards(rows, columns))
    return Puzzle(board if parity(board, goal).solvable else board.swap(1, 2), goal)


def replayed(puzzle, moves):
    """By the rules alone, with none of the package's own sliding."""
    where = {t: (r, c) for r, row in enumerate(puzzle.board.grid) for c, t in enumerate(row)}
    for tile in moves:
        assert sum(abs(a - b) for a, b in zip(where[tile], where[0], strict=True)) == 1
        where[tile], where[0] = where[0], where[tile]
    return sorted(where, key=where.get) == list(puzzle.goal)

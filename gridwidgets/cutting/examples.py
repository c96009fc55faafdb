"""Puzzles to start from. Published ones carry their credit."""

from gridwidgets.cutting.puzzle import Puzzle
from gridwidgets.grid import Shape


def _puzzle(rows: str, parts: int) -> Puzzle:
    return Puzzle(Shape.parse(rows), parts)


EXAMPLES = {
    "Bird": _puzzle(".#.../.###./#####/..#..", 2),
    # Pierre Berloquin's warm-up for New Scientist's Enigma 54.
    "Slab": _puzzle(".####/.####/####.", 2),
    # H. E. Dudeney, Amusements in Mathematics (1917), no. 290.
    "Ring": _puzzle("###/#.#/###", 2),
    "Square": _puzzle("####/####/####/####", 2),
    # The school team game "Matematicheskaya abaka".
    "Crab": _puzzle("##...#/.#####/#####./.####./..#...", 3),
    "Corner": _puzzle("##../##../####/####", 4),
    "Comet": _puzzle("####.../####.../.####../..####./..#####/...####", 5),
    "Cloud": _puzzle("###.../######/######/######/######/..###.", 6),
    # Dudeney, no. 289: a lion and a crown in every part.
    "Lions": _puzzle("######/#LLL##/##CC##/##CC##/L#####/######", 4),
}

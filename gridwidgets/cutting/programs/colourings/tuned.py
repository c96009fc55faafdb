"""Program 1: try every way to share the cells out, and test each."""

from collections.abc import Iterator
from itertools import combinations
from math import factorial

from gridwidgets.cutting.checker import scattered_part, unfair_part, unlike_part
from gridwidgets.cutting.rules import Rules
from gridwidgets.grid import Cells
from gridwidgets.search import Steps
from gridwidgets.search.tree import every_way

Colouring = tuple[Cells, ...]


def colourings(puzzle: Rules) -> Steps:
    """Test every colouring. Those that pass are the cuts."""
    for parts in every_colouring(puzzle.shape.cells, puzzle.parts):
        if scattered_part(puzzle, parts):
            yield "scattered", parts
        elif unlike_part(puzzle, parts):
            yield "unlike", parts
        elif unfair_part(puzzle, parts):
            yield "unfair", parts
        else:
            yield "found", parts


def every_colouring(cells: Cells, k: int) -> Iterator[Colouring]:
    """Each way to share the cells equally among k parts, once."""
    size = len(cells) // k

    def split_off_a_part(parts: Colouring) -> Iterator[Colouring]:
        *done, rest = parts
        first, *others = sorted(rest)
        for chosen in combinations(others, size - 1):
            part = frozenset([first, *chosen])
            yield *done, part, rest - part

    return every_way((cells,), split_off_a_part, times=k - 1)


def colourings_formula(n: int, k: int) -> int:
    """How many colourings n cells have in k parts, without listing them."""
    m = n // k
    labelled: int = factorial(n) // factorial(m) ** k
    return labelled // factorial(k)

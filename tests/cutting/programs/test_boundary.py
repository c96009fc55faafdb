from itertools import combinations

import pytest
from hypothesis import given

from gridwidgets.cutting import PROGRAMS, Shape, cut
from gridwidgets.grid import is_connected
from tests.strategies import puzzles


@pytest.mark.parametrize("rows", ["###/#.#/###", "##.##", "#####/#.#.#/#####/..#.."])
def test_the_whole_boundary_finds_the_cuts_that_one_line_cannot(rows):
    expected = set(cut(rows, program="colourings").cuts)
    assert set(cut(rows, program="boundary").cuts) == expected
    assert not cut(rows, program="line").cuts


@pytest.mark.slow
@given(puzzles(parts=2, connected=True))
def test_the_boundary_search_meets_every_split_into_two_connected_pieces_once(puzzle):
    first, *others = puzzle.shape
    cells, met = puzzle.shape.cells, []
    halves = ({first, *more} for n in range(len(others)) for more in combinations(others, n))
    expected = [sorted(a) for a in halves if is_connected(a) and is_connected(cells - a)]
    for kind, state in PROGRAMS["boundary"].search(puzzle):
        parts = state if kind == "found" else () if kind in ("snip", "trapped") else state[1]
        if len(parts) == 2:
            met.append(sorted(puzzle.grid.cells(parts[0])))
    assert sorted(met) == sorted(expected)


def test_loops_are_tried_and_never_give_a_cut():
    with_loops, without = (cut(Shape.rectangle(4, 5), program="boundary", loops=x) for x in (1, 0))
    assert with_loops.cuts == without.cuts
    assert with_loops.counts["unequal"] > without.counts["unequal"]

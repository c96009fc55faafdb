"""Programs 4A and 4B."""

from itertools import combinations

import pytest
from hypothesis import given

from gridwidgets.cutting import PROGRAMS, Puzzle, Shape, cut
from gridwidgets.grid import is_connected
from tests.strategies import puzzles


@pytest.mark.parametrize(
    ("rows", "complete"),
    [
        ("####/####", True),
        ("###./#..#/####/#...", True),  # the cavity touches the outside at a corner
        ("###/#.#/###", False),
        ("##.##", False),
        ("##../..##", False),
    ],
)
def test_one_line_is_complete_only_on_a_connected_shape_without_holes(rows, complete):
    result = cut(rows, program="line")
    assert (result.finished, result.complete) == (True, complete)
    assert complete or "No cut" not in result.summary
    assert cut(rows, program="boundary").complete


@pytest.mark.parametrize("rows", ["###/#.#/###", "##.##", "#####/#.#.#/#####/..#.."])
def test_only_the_whole_boundary_solves_these(rows):
    expected = set(cut(rows, program="colourings").cuts)
    assert set(cut(rows, program="boundary").cuts) == expected
    assert not cut(rows, program="line").cuts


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


def test_every_line_is_simple():
    for kind, trail in PROGRAMS["line"].search(Puzzle("####/#.##/####/.###/.##.")):
        if kind == "snip":
            assert len(set(trail.edges)) == len(trail.edges)

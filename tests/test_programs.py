"""What every cutting program must do. A new one joins these tests by existing."""

import math
from itertools import product

import pytest
from hypothesis import given, settings

from gridwidgets.course.lessons.growth import open_field
from gridwidgets.cutting import EXAMPLES, PROGRAMS, Puzzle, Shape, cut, find_fault
from gridwidgets.cutting.programs.colourings.tuned import colourings_formula, every_colouring
from gridwidgets.cutting.programs.growth import tuned as growth
from gridwidgets.cutting.programs.motions.tuned import sets_formula
from gridwidgets.grid import is_connected
from gridwidgets.grid.positions import records
from gridwidgets.search import Run
from tests.strategies import puzzles

FIXED_POLYOMINOES = [1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446]  # OEIS A001168
FREE_POLYOMINOES = [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655]  # OEIS A000105


def every_setting(program):
    for values in product([True, False], repeat=len(program.switches)):
        yield program.using(**dict(zip(program.switches, values, strict=True)))


def assert_agree(puzzle, programs):
    expected = set(Run(puzzle, "colourings").advance().results)
    assert not any(find_fault(puzzle, found) for found in expected)
    for program in programs:
        run = Run(puzzle, program).advance()
        assert set(run.results) <= expected, run.program
        assert set(run.results) == expected or not run.complete, run.program


def sets_of(puzzle):
    return sets_formula(len(puzzle.shape), puzzle.parts, puzzle.flips)


@given(puzzles())
@settings(max_examples=200)
def test_every_program_agrees_with_program_1(puzzle):
    programs = ["auto"]
    for name, program in PROGRAMS.items():
        slow = sets_of(puzzle) > {"motions": 5_000, "filters": 100_000}.get(name, math.inf)
        if name != "colourings" and not program.objection(puzzle) and not slow:
            programs += every_setting(program) if len(program.switches) < 3 else [program]
    assert_agree(puzzle, programs)
    assert Run(puzzle, "auto").advance().complete


@given(puzzles().filter(lambda puzzle: sets_of(puzzle) < 700))
@settings(max_examples=40)
def test_program_5_agrees_under_every_combination_of_switches(puzzle):
    assert_agree(puzzle, every_setting(PROGRAMS["filters"]))


@pytest.mark.parametrize("name", PROGRAMS)
def test_programs_are_deterministic(name):
    first, second = (Run(EXAMPLES["Square"], name).advance() for _ in range(2))
    assert (first.counts, first.results) == (second.counts, second.results)
    assert first.found_at == second.found_at != []


@pytest.mark.parametrize(
    ("cells", "parts", "count"), [(12, 2, 462), (12, 3, 5775), (12, 4, 15400), (18, 2, 24310)]
)
def test_each_unordered_colouring_comes_once(cells, parts, count):
    listed = list(every_colouring(Shape.rectangle(2, cells // 2).cells, parts))
    assert len(listed) == len(set(map(frozenset, listed))) == count
    assert colourings_formula(cells, parts) == count


def test_the_formula_gives_the_large_rows_of_the_table():
    counts = [colourings_formula(*size) for size in [(18, 3), (20, 4), (24, 3)]]
    assert counts == [2_858_856, 488_864_376, 1_577_585_295]


def test_colourings_come_in_reading_order():
    shape = EXAMPLES["Bird"].shape
    number = {cell: n for n, cell in enumerate(shape, 1)}
    firsts = [sorted(map(number.get, parts[0])) for parts in every_colouring(shape.cells, 2)]
    assert firsts[:2] == [[1, 2, 3, 4, 5], [1, 2, 3, 4, 6]]
    assert firsts == sorted(firsts)


@pytest.mark.parametrize("size", range(1, 11))
def test_growth_meets_each_polyomino_once(monkeypatch, size):
    monkeypatch.setattr(growth, "pack", lambda puzzle, part, prune: [("candidate", part)])
    field = open_field(size)
    steps = growth.growth(field, prune=False)
    parts = [field.grid.cells(state) for kind, state in steps if kind == "candidate"]
    assert len(parts) == len(set(parts)) == FIXED_POLYOMINOES[size - 1]
    assert all(map(is_connected, parts))
    assert len({records(part) for part in parts}) == FREE_POLYOMINOES[size - 1]


def test_pruning_saves_candidates_and_keeps_cuts():
    pruned, plain = (cut(Shape.rectangle(4, 5), program="growth", prune=p) for p in (True, False))
    assert pruned.cuts == plain.cuts
    assert pruned.counts["candidate"] * 10 < plain.counts["candidate"]


@pytest.mark.parametrize(
    ("rows", "parts", "flips", "counts"),
    [
        ("####/####/####/####", 2, True, [22, 11, 6, 6]),  # OEIS A003155
        ("#####/#####/##.##/#####/#####", 2, True, [60, 30, 15, 15]),  # the same
        ("###/#.#/###", 2, True, [4, 2, 1, 1]),  # Dudeney 290
        ("######/#LLL##/##CC##/##CC##/L#####/######", 4, True, [1, 1, 1, 1]),  # Dudeney 289
        (".####/.####/####.", 2, True, [3, 3, 3, 3]),  # Enigma 54
        ("####/####/####/.###", 3, True, [2, 2, 1, 1]),  # Matematicheskaya abaka
        ("####/####/####/.###", 3, False, [0, 0, 0, 0]),
    ],
)
def test_published_puzzles_under_all_four_meanings(rows, parts, flips, counts):
    result = cut(rows, parts, flips=flips, seconds=None)
    assert result.complete
    assert [result.count(up_to) for up_to in (None, "rotation", "symmetry", "part")] == counts


def board(side):
    """Odd boards lack their centre."""
    return Shape(Shape.rectangle(side, side).cells - {(side / 2 - 0.5, side / 2 - 0.5)})


@pytest.mark.parametrize(("side", "count"), [(2, 1), (3, 1), (4, 6), (5, 15), (6, 255), (7, 1897)])
def test_published_halvings(side, count):  # OEIS A003155
    assert cut(board(side), program="filters", seconds=None).count("symmetry") == count


@pytest.mark.parametrize("program", ["growth", "filters"])
@pytest.mark.parametrize(("side", "count"), [(2, 1), (3, 1), (4, 5), (5, 7), (6, 37)])
def test_published_quarterings_without_flips(program, side, count):  # OEIS A006067
    result = cut(board(side), 4, program=program, flips=False, seconds=None)
    assert result.count("symmetry") == count


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize(("rows", "parts"), [(1, 2), (50, 2), (50, 1250)])
def test_the_largest_shapes_need_no_recursion(name, rows, parts):
    puzzle = Puzzle(Shape.rectangle(rows, 2500 // rows), parts)
    if not PROGRAMS[name].objection(puzzle):
        run = Run(puzzle, name).advance(steps=3000, seconds=1, limit=1)
        assert run.position > 0
        assert not any(find_fault(puzzle, found) for found in run.results)


def test_the_examples_all_have_cuts():
    assert {puzzle.parts for puzzle in EXAMPLES.values()} == {2, 3, 4, 5, 6}
    assert all(cut(puzzle.shape, puzzle.parts, limit=1).cuts for puzzle in EXAMPLES.values())

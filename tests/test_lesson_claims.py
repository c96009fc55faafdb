"""Figures that the prose states without a cell that prints them."""

import json
import math
from importlib.resources import files
from itertools import pairwise
from math import comb, perm

from gridwidgets import sliding, sudoku
from gridwidgets.course.lessons import (
    colourings,
    compared,
    cut_line,
    eight_puzzle,
    fifteen_puzzle,
    filters,
    growth,
    lazy,
    meet,
    motions,
    placement,
    sat,
    shapes,
    sweep,
    work_table,
)
from gridwidgets.course.lessons.common import ENIGMA, small_cell_sets
from gridwidgets.cutting import EXAMPLES, Cut, Puzzle, Shape, cut, find_fault
from gridwidgets.cutting.programs.colourings import colourings_formula
from gridwidgets.cutting.programs.motions import sets_formula
from gridwidgets.grid import Motion, is_connected, motions_between
from gridwidgets.grid.edges import gaps
from gridwidgets.grid.positions import records
from gridwidgets.search import Run
from gridwidgets.widgets.player import BUDGET


def test_lesson_1():
    cuts = cut(EXAMPLES["Slab"].shape).cuts
    assert sorted(next(motions_between(*found)).kind for found in cuts) == [
        "glide",
        "glide",
        "slide",
    ]
    kinds = [next(motions_between(*Cut.parse(text))).kind for text in shapes.MOTIONS.values()]
    assert kinds == ["slide", "turn", "mirror", "glide"]
    assert shapes.positions_quiz.answer == str(len(records(Shape.rectangle(2, 3).cells)))
    assert cut(Shape.rectangle(2, 7), limit=1).cuts


def test_lesson_2():
    assert cut(EXAMPLES["Bird"].shape).count() == 1
    assert (colourings.how_many_quiz.answer, perm(9, 4)) == (str(comb(9, 4)), 3024)
    assert (colourings_formula(12, 2), colourings_formula(24, 2)) == (462, 1_352_078)
    assert 3.7 < colourings_formula(26, 2) / colourings_formula(24, 2) < 4
    assert 25 < colourings_formula(24, 3) / 1e6 / 60 < 27
    assert 800 < colourings_formula(34, 2) / colourings_formula(24, 2) < 1000
    assert (cut(Shape.rectangle(2, 3), 3).count(), colourings_formula(12, 12)) == (3, 1)
    assert BUDGET == 1_000_000
    for name in "Bird", "Slab", "Square", "Corner":
        run = Run(EXAMPLES[name], "colourings").advance()
        assert run.counts["scattered"] > 0.98 * run.position


def test_lesson_3():
    assert growth.orders().description == "4 pictures"
    square = Shape.rectangle(6, 6)
    assert Run(Puzzle(square, 4), "growth").advance(BUDGET).finished
    assert not Run(Puzzle(square, 2), "growth").advance(BUDGET).finished


def test_lesson_4():
    assert motions.targets_quiz.answer == str(sets_formula(12, 2))
    assert all(sets_formula(30, k + 1) > 24 * sets_formula(30, k) for k in range(2, 6))
    assert len(ENIGMA.shape) == 48
    slab = motions.SLAB.shape
    every = [Motion.taking(min(slab), cell, n) for cell in list(slab)[1:] for n in range(8)]
    assert sum(len(motions.overlap(slab.cells, motion)) < 6 for motion in every) > len(every) / 2
    leads = [
        cut(compared.slab(n), program="growth").steps
        / cut(compared.slab(n), program="motions").steps
        for n in (6, 8, 10)
    ]
    assert round(leads[0]) == 2 and leads == sorted(leads)


def test_lesson_5():
    assert [len(part) for part in cut_line.LOOP] == [24, 24]
    smaller = (cells for cells in small_cell_sets(3, 3, 7) if is_connected(cells))
    assert all(len(gaps(frozenset(cells))) == 1 for cells in smaller)  # the Ring is the smallest


def test_lesson_6():
    run = Run(filters.BAR, "filters").advance(805)
    before = run.counts.copy()
    assert {"region", "symmetry", "colours"} <= set(run.advance(25).counts - before)
    square = cut(EXAMPLES["Square"])
    families = {frozenset(map(c.moved, square.puzzle.shape.symmetries)) for c in square.cuts}
    assert sorted(map(len, families)) == [2, 4, 4, 4, 4, 4]
    assert (square.count("rotation"), filters.eighth_quiz.answer) == (11, str(len(families)))
    assert all(
        Run(Puzzle(Shape.rectangle(6, 6), k), "growth").advance(50_000).finished for k in (4, 6, 9)
    )
    assert sum(2 - (r + c) % 2 for r, c in filters.CLIPPED) == 8 + 12


def test_lesson_7():
    assert 4.5 < colourings_formula(48, 2) / 1e5 / (365 * 24 * 3600) < 5.5
    twelve = Puzzle(Shape.rectangle(3, 4), 6)
    assert not Run(twelve, "filters").advance(colourings_formula(12, 6)).finished


def test_lessons_12_and_13():
    assert len(eight_puzzle.distance_table()) * 2 == math.factorial(9) == 362_880
    assert round(math.factorial(16) // 2 / 1e12) == 10
    board = sliding.Board("1 2 0 10/5 9 8 3/14 13 15 4/7 6 11 12")
    *rounds, _ = (count.value for count in fifteen_puzzle.rounds(board).column("Expanded"))
    assert all(later > 3 * earlier for earlier, later in pairwise(rounds))
    assert sliding.parity("123/704/586") == (4, 2)
    assert sliding.parity(fifteen_puzzle.GOAL.swap(14, 15)) == (1, 0)


def test_lessons_14_and_15():
    assert set(placement.ways_to_move()) == {(k, k, k) for k in range(4)}
    examples = [(46, "X-wing"), (23, "XY-wing"), (105, "supposition")]
    steps = [work_table.first_use(sudoku.generate(seed=seed), name) for seed, name in examples]
    assert [sudoku.short_form(step.statement).split(">")[0] for step in steps] == [
        "C37(6)+G37(6):V",
        "E4(58)+G4(48)+F6(45):V",
        "D7?9{E7(4) F3(9b) C3(6) !C7}",
    ]


def test_lessons_08_to_11():
    assert not cut(sat.two_rooms().shape, 10).cuts
    for text, parts in [
        ("AAAAAA/ABBBBA/AAAABA/BABBBB/BAAAAB/BBBBBB", 2),
        ("AABBCC/ADBECF/DDEEFF", 6),
    ]:
        assert not find_fault(Puzzle(Cut.parse(text).shape, parts), Cut.parse(text))
    assert sweep.largest_table(sweep.dominoes(3, 40)) == sweep.largest_table(sweep.dominoes(3, 4))
    assert len(meet.WEIGHTS) == 12
    assert cut(sweep.PATH).count() == 153
    cloud = [cut(EXAMPLES["Cloud"], program=name).steps for name in ("growth", "meet")]
    assert cloud[0] < cloud[1]
    assert (lazy.DRAGON.parts, lazy.DRAGON.size) == (4, 9)
    measured = json.loads(files(lazy.__package__).joinpath("winners.json").read_text("utf-8"))
    assert [len(entry["seconds"]) for entry in measured["puzzles"]] == [6] * 60

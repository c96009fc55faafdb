"""Right answers pass however they are written, and tempting wrong ones fail."""

import itertools
import math
from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from gridwidgets.course import DrawingExercise, FunctionExercise, NumberExercise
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
    own,
    placement,
    sat,
    shapes,
    start,
    sweep,
    work_table,
)
from gridwidgets.course.lessons.chance import Dice
from gridwidgets.course.lessons.pavings import count_pavings
from gridwidgets.cutting import count_cuts
from gridwidgets.grid import Motion, Shape, neighbours, pieces, turned
from gridwidgets.sliding import parity
from tests.course.exercises.collecting import every

FUNCTIONS = [p for p in every(FunctionExercise) if type(p.values[0]) is FunctionExercise]


def named(*rows):
    """Each row is a name for the test, and then its parameters."""
    return [pytest.param(*values, id=name) for name, *values in rows]


# Numbers


@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.float32, float, Fraction, Decimal])
def test_a_count_may_be_a_whole_number_of_any_type(kind):
    assert colourings.eight_in_four.check(kind(105)).passed


@pytest.mark.parametrize("answer", [104.5, math.nan, math.inf, Decimal("NaN"), True, np.True_, 1j])
def test_what_is_not_a_whole_number_is_told_so(answer):
    assert "is a whole number" in colourings.eight_in_four.check(answer).message


def test_a_known_mistake_is_recognised_in_numpy():
    assert "24 ways of naming" in colourings.eight_in_four.check(np.int64(2520)).message


def test_a_count_as_shown_in_the_solution_can_be_typed_in():
    assert "<pre>3360</pre>" in fifteen_puzzle.three_tiles.help


@pytest.mark.parametrize("exercise", every(NumberExercise))
def test_a_count_that_is_one_out_fails(exercise):
    right = exercise.solution()
    assert not any(exercise.check(right + error).passed for error in (-1, 1))


# Wrong functions


def diagonals_to_the_row_before(queens, column):
    return column not in queens and not (queens and abs(queens[-1] - column) == 1)


def one_sweep(cells):
    reached = {min(cells)}
    for cell in sorted(cells) * 2:
        if reached.intersection(neighbours(cell)):
            reached.add(cell)
    return reached == cells


def fewest_steps_looked_up_again(results):
    best = min((steps for steps, finished in results.values() if finished), default=None)
    return next((name for name in results if results[name][0] == best), "nobody")


def rarest_by_counter(cells, packets):
    counts = Counter(cell for packet in packets for cell in packet)
    return min(sorted(counts), key=counts.get)


@pytest.mark.parametrize(
    ("exercise", "answer"),
    named(
        ("diagonals only to the row before", own.queen_is_safe, diagonals_to_the_row_before),
        (
            "halves that only do not overlap",
            meet.same_part,
            lambda one, other, shape: one[0] == other[0] and not one[1] & other[1],
        ),
        (
            "halves whose sizes add up",
            meet.same_part,
            lambda one, other, shape: (
                one[0] == other[0] and len(one[0]) + len(one[1]) + len(other[1]) == len(shape)
            ),
        ),
        (
            "one list paired with the other reversed",
            meet.lookup,
            lambda left, right, total: [
                b for a, b in zip(left[::-1], right, strict=False) if a + b == total
            ],
        ),
        (
            "claims numbered from 1",
            sat.only_one,
            lambda claims: sat.at_most_one(range(1, len(claims) + 1)),
        ),
        (
            "a clause about another claim",
            sat.only_one,
            lambda claims: [*sat.at_most_one(claims), [-claims[0], -99]],
        ),
        (
            "two claims of each clause",
            sat.model_checker,
            lambda clauses, true: sat.holds([clause[:2] for clause in clauses], true),
        ),
        ("three clauses", sat.model_checker, lambda clauses, true: sat.holds(clauses[:3], true)),
        ("two passes in reading order", shapes.one_piece, one_sweep),
        (
            "a turn that loses signs",
            shapes.anticlockwise,
            lambda cells: [(-abs(c), abs(r)) for r, c in cells],
        ),
        (
            "cells numbered from 1",
            colourings.once_each,
            lambda cells: colourings.thirds(set(range(1, len(cells) + 1))),
        ),
        (
            "the first region only",
            growth.safe_pruning,
            lambda rest, size: len(pieces(rest)[0]) % size != 0,
        ),
        ("a cell in no packet is missed", filters.rarest_cell, rarest_by_counter),
        ("a stopped program wins a tie", compared.fair_judge, fewest_steps_looked_up_again),
        (
            "the goal is ignored",
            eight_puzzle.blank_is_no_tile,
            lambda board, goal: sum(t not in (0, place) for place, t in enumerate(board, 1)),
        ),
        (
            "the rule of two rows",
            sweep.merging,
            lambda table, onward: {0: sum(table.values()), 2: table.get(0, 0)},
        ),
    ),
)
def test_a_wrong_function_fails(exercise, answer):
    verdict = exercise.check(answer)
    assert verdict.outcome == "failed"
    assert "it should give" in verdict.message


# Right functions


def no_two_attack(queens):
    pairs = itertools.combinations(enumerate(queens), 2)
    return all(abs(c - d) not in (0, s - r) for (r, c), (s, d) in pairs)


def safe_by_appending(queens, column):
    queens.append(column)
    return no_two_attack(queens)


def emptied_by_a_walk(cells):
    stack = [cells.pop()]
    while stack:
        found = cells.intersection(neighbours(stack.pop()))
        cells -= found
        stack += found
    return not cells


def room_by_crossing_off(cell, shape, steps):
    size, edge = len(shape), [cell]
    shape.remove(cell)
    for _ in range(steps):
        edge = shape.intersection(other for held in edge for other in neighbours(held))
        shape.difference_update(edge)
    return size - len(shape)


def room_by_recursion(cell, shape, steps):
    def near(cell, steps):
        onward = [other for other in neighbours(cell) if other in shape and steps]
        return {cell}.union(*(near(other, steps - 1) for other in onward))

    return len(near(cell, steps))


def fit_by_crossing_off(one, other, shape):
    shape.difference_update(*one)
    return one[0] == other[0] and shape == other[1]


def table_of_every_state(table, onward):
    return {new: sum(table[old] for old in table if new in onward[old]) for new in onward}


def table_with_defaults(table, onward):
    after = defaultdict(int)
    while table:
        state, ways = table.popitem()
        for new in onward[state]:
            after[new] += ways
    return after


def thirds_as_a_set(cells):
    size = len(cells) // 3
    parts = map(frozenset, itertools.combinations(cells, size))
    pairs = itertools.combinations(parts, 2)
    return {frozenset([a, b, frozenset(cells - a - b)]) for a, b in pairs if not a & b}


def first_finisher(results):
    ranked = sorted((not finished, steps, name) for name, (steps, finished) in results.items())
    return "nobody" if ranked[0][0] else ranked[0][2]


@pytest.mark.parametrize(
    ("exercise", "answer"),
    named(
        ("queens + list", own.queen_is_safe, lambda q, c: no_two_attack(q + [c])),  # noqa: RUF005
        ("queens + tuple", own.queen_is_safe, lambda q, c: no_two_attack(q + (c,))),  # noqa: RUF005
        ("tuple + queens", own.queen_is_safe, lambda q, c: no_two_attack((() + q) + (c,))),  # noqa: RUF005
        ("queens.append", own.queen_is_safe, safe_by_appending),
        ("a share by divmod", start.sharing, lambda n, k: (n % k == 0) * n / k),
        ("three turns", shapes.anticlockwise, lambda cells: turned(turned(turned(cells)))),
        ("a matrix", shapes.anticlockwise, lambda cells: np.array(cells) @ [[0, 1], [-1, 0]]),
        ("a walk that empties the set", shapes.one_piece, emptied_by_a_walk),
        ("a formula", colourings.counting, lambda n: math.comb(n, n // 2) / 2),
        ("sets of sets", colourings.once_each, thirds_as_a_set),
        (
            "a border from outside",
            growth.borders,
            lambda part, cells: [c for c in cells - part if part & set(neighbours(c))],
        ),
        (
            "a list of bad regions",
            growth.safe_pruning,
            lambda rest, size: [region for region in pieces(rest) if len(region) % size],
        ),
        (
            "the rest as a set",
            growth.safe_pruning,
            lambda rest, size: any(len(rest & region) % size for region in pieces(rest)),
        ),
        ("an intersection", motions.overlapping, lambda cells, m: cells & set(map(m, cells))),
        ("a difference", motions.whole_packets, lambda s, m: (c for c in s if m(c) in s - {c})),
        (
            "pairs of cells",
            cut_line.measuring,
            lambda a, b: sum(math.dist(p, q) == 1 for p in a for q in b),
        ),
        (
            "a sort by count and cell",
            filters.rarest_cell,
            lambda cells, packets: [*min((sum(c in p for p in packets), c) for c in cells)[1]],
        ),
        (
            "a share for each cut",
            filters.families_counted,
            lambda cuts, images: sum(1 / len(images[cut]) for cut in cuts),
        ),
        ("a ranking", compared.fair_judge, first_finisher),
        (
            "the fewest true claims",
            sat.model_checker,
            lambda clauses, true: min(
                sum(c in true if c > 0 else -c not in true for c in clause) for clause in clauses
            ),
        ),
        (
            "every pair twice",
            sat.only_one,
            lambda claims: {(-a, -b) for a in claims for b in claims if a != b},
        ),
        ("states with no ways", sweep.merging, table_of_every_state),
        ("a defaultdict", sweep.merging, table_with_defaults),
        ("a set of partners", meet.lookup, lambda a, b, total: {total - n for n in a} & set(b)),
        ("a shape crossed off", meet.same_part, fit_by_crossing_off),
        ("cells crossed off", lazy.elbow_room, room_by_crossing_off),
        ("every walk", lazy.elbow_room, room_by_recursion),
        (
            "tile by tile",
            eight_puzzle.blank_is_no_tile,
            lambda board, goal: sum(board.cell_of(t) != goal.cell_of(t) for t in range(1, 9)),
        ),
        ("parity", fifteen_puzzle.inversions, lambda board, goal: parity(board).solvable),
        ("a sort", fifteen_puzzle.raising, lambda fs, b: sorted({*fs} - {*range(b + 1)})[0]),
        (
            "a Counter",
            work_table.find_hidden,
            lambda house: [d for d, n in Counter(itertools.chain(*house)).items() if n == 1],
        ),
    ),
)
def test_a_right_function_passes_however_it_is_written(exercise, answer):
    verdict = exercise.check(answer)
    assert verdict.passed, verdict.message


def respellings(result):
    """Ways to turn a result into an equally good one."""
    if isinstance(result, bool):
        return [np.bool_, int, lambda truth: ["yes"] * 2 * truth]
    if isinstance(result, int):
        return [np.int64, float]
    if isinstance(result, str):
        return [np.str_]
    if isinstance(result, dict):
        return [Counter, lambda table: {k: np.int64(table[k]) for k in reversed(table)}]
    if isinstance(result, tuple):
        return [list, np.array]
    return [tuple, iter, lambda items: list(items)[::-1], lambda items: np.array(list(items))]


@pytest.mark.slow
@pytest.mark.parametrize("exercise", FUNCTIONS)
def test_a_right_result_passes_in_any_container_or_type(exercise):
    for respell in respellings(exercise.solution(*next(iter(exercise.cases())))):
        verdict = exercise.check(lambda *case, way=respell: way(exercise.solution(*case)))
        assert verdict.passed, verdict.message


# The cases


@pytest.mark.parametrize("exercise", FUNCTIONS)
def test_the_cases_are_the_same_every_time(exercise):
    assert list(exercise.cases()) == list(exercise.cases())


def test_the_dice_fall_the_same_in_every_python():
    dice = Dice(1)
    assert dice.between(1, 1000) == 135
    assert dice.some(range(9)) == [8, 7, 2, 4, 3, 5, 1, 6, 0]
    assert sorted(dice.shape(5)) == [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]


@pytest.mark.slow
@pytest.mark.parametrize("exercise", FUNCTIONS)
def test_every_case_can_be_drawn(exercise):
    for case in exercise.cases():
        right = exercise.solution(*case)
        right = list(right) if exercise is colourings.once_each else right
        for got in None, right:
            assert exercise.picture(got, right, *case).layers


def test_addresses_far_away_are_left_out_of_the_picture():
    far, near = (
        growth.borders.check(lambda part, cells, row=row: {(row, 5)}).picture
        for row in (math.inf, 0)
    )
    assert far.width < near.width


def test_the_queens_so_far_never_attack_each_other():
    assert all(no_two_attack(queens) for queens, column in own.queen_is_safe.cases())


def test_no_race_ends_in_a_tie():
    for (results,) in compared.fair_judge.cases():
        times = [steps for steps, finished in results.values() if finished]
        assert len(set(times)) == len(times)


# Drawings and statements


@pytest.mark.slow
@pytest.mark.parametrize("exercise", every(DrawingExercise))
def test_a_right_drawing_passes_in_all_eight_positions(exercise):
    shape = Shape.parse(exercise.solution)
    for position in range(8):
        motion = Motion(position, 0, 0)
        marks = {motion(cell): mark for cell, mark in shape.marks.items()}
        assert exercise.check(Shape(map(motion, shape), marks)).passed


@pytest.mark.parametrize("length", [36, 1000])
def test_seven_ways_takes_a_drawing_of_any_size(length):
    assert sweep.seven_ways.check(
        ["#" * length, *[r.ljust(length, ".") for r in ("####", "##")]]
    ).passed


def test_a_shape_too_wide_to_sweep_is_known_to_have_too_many_ways():
    assert "more than seven" in sweep.seven_ways.check(Shape.rectangle(50, 50)).message


def test_a_shape_too_wide_to_sweep_is_known_to_have_no_way():
    clipped = Shape(Shape.rectangle(50, 50).cells - {(0, 0), (49, 49)})
    assert "is 0." in sweep.seven_ways.check(clipped).message


def test_pavings_are_counted_as_the_sweep_counts_them():
    dice, counts = Dice(2), set()
    for _ in range(150):
        shape = Shape(dice.piece(2 * dice.between(1, 14), Shape.rectangle(5, 6)))
        counts.add(ways := count_cuts(shape, len(shape) // 2))
        assert count_pavings(shape.cells, most=20) == min(ways, 20), shape
    assert {0, 1, 2, 3} < counts and max(counts) > 20


def test_a_shape_below_no_named_limit_is_told_what_is_wrong_with_it():
    assert "true cut" in sat.only_islands.check("##").message


@pytest.mark.parametrize(
    "text", ["b3d9e6i5>f1-6", "I5_E6_D9_B3(6):P(A1)>F-6", "[B3_I5_E6_D9:P>F1-6]"]
)
def test_a_covering_may_be_spelt_in_any_way(text):
    assert placement.cover_it.check(text).passed


@pytest.mark.parametrize("text", ["BD8(2)+AD6(2)>A9~2", "A6_D6(2)+B8_D8(2):V>B5~2"])
def test_either_strike_of_the_skyscraper_will_do(text):
    assert work_table.skyscraper.check(text).passed

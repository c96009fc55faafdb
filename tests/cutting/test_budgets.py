"""Calls end soon after their seconds are spent, and never take that for an answer."""

from itertools import islice
from random import Random

import pytest

from gridwidgets import Stopped
from gridwidgets.cutting import (
    Puzzle,
    Shape,
    add_marks,
    cut,
    make_problem,
    paper,
    part_counts,
    removals,
)
from gridwidgets.cutting.problems import variants
from gridwidgets.cutting.programs.first_parts import first_parts
from gridwidgets.cutting.sameness import DifferentCuts
from gridwidgets.grid.bits import BitGrid, count
from gridwidgets.grid.turning import Turning
from gridwidgets.search import Run
from gridwidgets.search.subjects import Question
from tests.clocks import FakeClock

# A long tail on a row, so that most of the first part's choices are dead ends.
FORK = Shape([*((0, c) for c in range(150)), *((r, 0) for r in range(1, 61))])


def test_removals_that_division_rules_out_take_no_search(monkeypatch):
    clock = FakeClock(monkeypatch)
    clock.charge(variants, "cut", 1)
    assert removals(Shape.rectangle(50, 50), 2, seconds=0.5).summary == "No cell works."
    assert clock.now == 0


def test_removals_still_try_the_cells_whose_mark_is_one_too_many():
    assert list(removals("o#o#o")) == [(0, 0), (0, 2), (0, 4)]


@pytest.mark.parametrize(
    "ask",
    [
        lambda seconds: removals(Shape.rectangle(9, 9), 80, seconds=seconds),
        lambda seconds: part_counts(Shape.rectangle(12, 12), seconds=seconds),
    ],
    ids=["removals", "part_counts"],
)
def test_searches_that_each_end_at_once_still_run_out_of_time(ask, monkeypatch):
    clock = FakeClock(monkeypatch)
    clock.charge(variants, "cut", 0.2)
    with pytest.raises(Stopped, match="The time ran out"):
        ask(0.5)
    assert clock.now < 0.7


def test_making_a_problem_stops_in_the_middle_of_a_shape(monkeypatch):
    clock = FakeClock(monkeypatch, tick=0.001)
    with pytest.raises(Stopped, match="The time ran out"):
        make_problem(200, 100, seed=1, seconds=0.5)
    assert clock.now < 0.6


@pytest.mark.parametrize(
    "make",
    [
        lambda seconds: make_problem(12, 2, seed=1, seconds=seconds),
        lambda seconds: add_marks("####/####/####/####", seed=1, seconds=seconds),
    ],
    ids=["make_problem", "add_marks"],
)
def test_a_seed_gives_the_same_shape_or_none_whatever_the_time(make, monkeypatch):
    clock = FakeClock(monkeypatch, tick=0.001)
    expected, needed, stops = make(None), clock.now, 0
    for tenths in range(12):
        try:
            assert make(needed * tenths / 10) == expected
        except Stopped:
            stops += 1
    assert 0 < stops < 12


def test_choosing_marks_comes_out_of_the_budget(monkeypatch):
    clock = FakeClock(monkeypatch)
    clock.charge(Random, "choice", 0.01)
    with pytest.raises(Stopped, match="No marks were found"):
        add_marks(Shape.rectangle(4, 6), 12, seed=1, seconds=0.5)
    assert clock.now < 0.7


def test_an_interrupt_ends_the_making_of_a_problem(monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(Run, "pull", interrupted)
    with pytest.raises(KeyboardInterrupt):
        make_problem(12, 2, seed=1)


def test_an_answer_counts_further_cuts_only_while_there_is_time(monkeypatch):
    clock = FakeClock(monkeypatch, tick=0.001)
    answer = paper.answer(Question(Puzzle(Shape.rectangle(10, 10))), 0.2)
    assert answer.text.startswith("There are at least")
    assert clock.now < 0.3


def test_an_answer_with_cuts_left_unsorted_does_not_claim_to_have_them_all(monkeypatch):
    FakeClock(monkeypatch).charge(DifferentCuts, "add", 1)
    answer = paper.answer(Question(Puzzle(Shape.rectangle(4, 4))), 0.5)
    assert answer.text.startswith("There are at least 1 way")


def test_each_large_first_part_takes_one_walk_over_the_shape(monkeypatch):
    clock = FakeClock(monkeypatch)
    clock.charge(BitGrid, "near", 1)
    assert len(list(islice(first_parts(Puzzle(FORK)), 100))) == clock.now == 100


@pytest.mark.parametrize("program", ["sweep", "meet"])
def test_the_dead_ends_between_large_first_parts_give_no_cut(program):
    assert any(count(part) < 105 for part in first_parts(Puzzle(FORK)))
    result = cut(FORK, program=program)
    assert (result.complete, result.cuts) == (True, [])
    assert cut(Shape.rectangle(1, 210), program=program).count() == 1


def test_the_motions_of_a_wide_shape_need_few_passes_over_its_rows(monkeypatch):
    clock = FakeClock(monkeypatch)
    clock.charge(Turning, "_stacked", 1)
    cut(FORK, program="motions", steps=1)
    assert clock.now < 100


@pytest.mark.parametrize("program", ["sat", "motions"])
def test_a_first_step_that_would_fill_the_memory_is_not_taken(program):
    result = cut(Shape.rectangle(1, 1200), 600, program=program, steps=12)
    assert "filled the memory" in result.summary
    assert not result.complete


@pytest.mark.parametrize(
    ("cells", "settings"), [(500, []), (502, [{"inprocessing": 0, "lucky": 0}])]
)
def test_on_a_large_shape_the_solver_leaves_out_what_cannot_pause(cells, settings, monkeypatch):
    given = []
    monkeypatch.setattr("pysat.solvers.Cadical195.configure", lambda __, these: given.append(these))
    cut(Shape.rectangle(2, cells // 2), program="sat", steps=10)
    assert given == settings

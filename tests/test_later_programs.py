"""Programs 6 to 9 each do a search of their own, and "auto" chooses among them."""

from itertools import islice, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pysat.solvers import Cadical195

from gridwidgets.course.lessons import sat as sat_lesson
from gridwidgets.course.lessons.lazy import DRAGON, GEMS
from gridwidgets.cutting import EXAMPLES, PROGRAMS, Puzzle, Shape, cut, find_fault
from gridwidgets.cutting.problems.building import built
from gridwidgets.cutting.programs.meet import halves
from gridwidgets.cutting.programs.sat import clauses
from gridwidgets.grid import Motion, neighbours
from gridwidgets.grid.bits import BitGrid, count, each
from gridwidgets.grid.moves import Move
from gridwidgets.search import Run, Status
from gridwidgets.search.learning import clause_learning
from gridwidgets.search.timeline import Timeline
from gridwidgets.widgets import Player
from tests.strategies import cell_sets, motions


def states(puzzle, program, *kinds):
    return [state for kind, state in PROGRAMS[program].search(puzzle) if kind in kinds]


def medium_puzzle(seed):
    """Too large for program 1, so that motions are chosen several deep."""
    random = Random(seed)
    size, parts = random.choice([(5, 5), (5, 6), (6, 4), (6, 5), (7, 3), (7, 4), (8, 3), (5, 8)])
    cells = built(size, parts, seed)
    if seed % 4 == 0:
        rows = random.choice([n for n in range(2, 7) if size * parts % n == 0])
        cells = set(Shape.rectangle(rows, size * parts // rows))
    elif seed % 4 == 1:
        cells.remove(random.choice(sorted(cells)))
        cells.add(random.choice(sorted({n for cell in cells for n in neighbours(cell)} - cells)))
    marked = random.sample(sorted(cells), parts * random.choice([0, 0, 1, 2]))
    return Puzzle(Shape(cells, dict.fromkeys(marked, "o")), parts, flips=seed % 5 > 0)


@pytest.mark.parametrize("seed", range(1, 41))
def test_they_agree_with_program_2_on_larger_shapes(seed):
    puzzle = medium_puzzle(seed)
    expected = set(cut(puzzle, program="growth", seconds=None).cuts)
    names = ["sweep"] + ["lazy"] * (puzzle.parts < 6 or seed % 4 > 0)
    for name in names + ["meet", "sat"] * (puzzle.parts <= 4):
        result = cut(puzzle, program=name, seconds=None)
        assert (set(result.cuts), result.counts["found"]) == (expected, len(expected)), name


@given(cell_sets, motions)
def test_a_move_does_to_masks_what_its_motion_does_to_cells(cells, motion):
    shape = Shape(cells)
    grid = BitGrid(shape.cells)
    move, inside = Move(grid, motion), {cell for cell in shape if motion(cell) in shape}
    assert grid.cells(move.domain) == inside
    assert grid.cells(move(move.domain)) == grid.cells(move.range) == set(map(motion, inside))
    assert move.back(grid.whole) == move.domain


@pytest.mark.parametrize("size", [(1, 40), (40, 2)])
def test_moves_on_long_thin_shapes(size):
    shape = Shape.rectangle(*size)
    grid = BitGrid(shape.cells)
    for position, target in product(range(8), shape):
        motion = Motion.taking((0, 0), target, position)
        assert grid.cells(Move(grid, motion).domain) == {c for c in shape if motion(c) in shape}


@given(cell_sets)
def test_only_a_neck_can_split_a_region(cells):
    grid = BitGrid(Shape(cells).cells)
    pieces = len(list(grid.regions(grid.whole)))
    for cell in each(grid.whole - grid.necks(grid.whole)):
        assert len(list(grid.regions(grid.whole - cell))) <= pieces


def test_the_clauses_alone_have_one_model_for_each_cut_connected_or_not():
    puzzle = Puzzle("o###/#o##/##o#", 3, connected=False)
    models = list(sat_lesson.models(puzzle, clauses.GROUPS))
    assert len(models) == cut(puzzle, program="colourings").count() > 0
    assert not any(find_fault(puzzle, parts) for parts in models)


def test_an_islands_clauses_forbid_its_model_and_no_cut():
    square = EXAMPLES["Square"]
    claims, cuts = clauses.Claims(square, ()), states(square, "sat", "found")

    def obeys(parts, clause):
        return any(bool(parts[0] & claims.meaning(claim)[1]) == (claim > 0) for claim in clause)

    islands = states(square, "sat", "island")
    assert len(islands) > 20
    for parts, island in islands:
        for clause in clauses.no_island(claims, island):
            assert not obeys(parts, clause)
            assert all(obeys(found, clause) for found in cuts)


def test_the_sat_solver_hands_back_control_while_it_thinks():
    conflicts = states(EXAMPLES["Comet"], "sat", "thinking")
    assert len(conflicts) > 3
    assert conflicts == sorted(set(conflicts))


claims = st.integers(-6, 6).filter(bool)


@given(st.lists(st.lists(claims, min_size=1, max_size=3, unique=True), max_size=30), st.booleans())
def test_the_small_solver_agrees_with_cadical_and_learns_only_what_follows(formula, learn):
    steps = list(clause_learning(formula, learn))
    with Cadical195(formula) as solver:
        assert solver.solve() == (steps[-1][0] == "found")
        for _, (_, clause) in (step for step in steps if step[0] == "learn"):
            assert not solver.solve([-claim for claim in clause])
    assert steps[-1][0] != "found" or all(steps[-1][1].intersection(c) for c in formula)


def test_the_sweeps_table_holds_only_the_frontier():
    lines = states(Puzzle(Shape.rectangle(2, 12), 12), "sweep", "line")
    assert max(len(line.table) for line in lines) == 2
    assert [line.table[0] for line in lines[::2]][:7] == [1, 1, 2, 3, 5, 8, 13]
    assert max(count(state) for line in lines for state in line.table) == 2


def test_the_half_tables_hold_every_way_to_lay_two_copies():
    bar = Puzzle(Shape.rectangle(3, 6), 6)
    filed = states(bar, "meet", "file")
    prints = {fingerprint for half, _ in filed for fingerprint in half.prints}
    expected = set()
    for part in states(bar, "meet", "part"):
        copies = bar.grid.copies(part, bar.grid.whole - part)
        expected |= {(part, one | two) for one, two in product(copies, copies) if not one & two}
    assert prints == expected
    assert filed[-1][1] == len(prints)
    assert {len(half.carriers) for half, _ in filed} == {2}
    assert {len(half.carriers) for half, _ in states(bar, "meet", "match", "miss")} == {3}


def test_a_table_that_outgrows_its_room_stops_the_run_and_the_player(monkeypatch, close_widgets):
    monkeypatch.setattr(halves, "MOST_PARTS", 10)
    result = cut(EXAMPLES["Square"], program="meet").resume()
    assert (result.complete, result.steps) == (False, 11)
    assert "memory" in result.summary
    timeline = Timeline(Run(EXAMPLES["Square"], "meet"))
    timeline.move(100)
    assert (timeline.run.status, timeline.complete) == (Status.OUT_OF_MEMORY, False)
    player = Player(EXAMPLES["Square"], "meet")
    player.to_end()
    assert "memory" in player.verdict


def test_a_lazy_motion_covers_the_cell_that_called_for_it():
    chosen = [(guess, cell) for guess, cell in states(DRAGON, "lazy", "motion") if cell]
    assert len(chosen) > 20
    assert all(guess.parts()[-1] & cell for guess, cell in chosen)


def test_marks_prune_the_search():
    plain = Puzzle(Shape(EXAMPLES["Lions"].shape.cells), 4)
    marked, bare = (cut(puzzle, program="lazy") for puzzle in (EXAMPLES["Lions"], plain))
    assert marked.counts["unfair"] > 100
    assert marked.steps < bare.steps
    assert marked.counts["found"] == 1


@pytest.mark.parametrize(
    ("puzzle", "program"),
    [
        (Puzzle(Shape.rectangle(20, 20)), "lazy"),
        (Puzzle(Shape.rectangle(14, 14), 4), "lazy"),
        (Puzzle(Shape(built(100, 2, seed=1))), "auto"),
        (GEMS, "auto"),
        (Puzzle(Shape.rectangle(20, 20), 5), "auto"),
        (Puzzle(Shape.rectangle(20, 20), 50), "auto"),
        (Puzzle(Shape.rectangle(14, 14), 49), "auto"),
    ],
)
def test_a_first_cut_comes_within_a_few_steps(puzzle, program):
    (found,) = cut(puzzle, program=program, limit=1, steps=1000, seconds=None).cuts
    assert not find_fault(puzzle, found)


def test_the_chessboard_has_766_quarterings():  # OEIS A006067
    assert cut(Shape.rectangle(8, 8), 4, flips=False, seconds=None).count("symmetry") == 766


@pytest.mark.parametrize(
    ("puzzle", "name", "why"),
    [
        (Puzzle("####/####/####"), "growth", "only 12 cells"),
        (Puzzle(Shape.rectangle(6, 6), 9), "sweep", "few forms"),
        (Puzzle(Shape.rectangle(20, 20), 200), "lazy", "too many states"),
        (DRAGON, "lazy", "too many forms"),
        (Puzzle("####/####", connected=False), "colourings", "only 8 cells"),
        (Puzzle(Shape.rectangle(4, 6), 3, connected=False), "lazy", "in pieces"),
    ],
)
def test_auto_says_what_it_chose_and_why(puzzle, name, why):
    result = cut(puzzle, steps=0)
    assert result.program == name
    assert why in result.why
    assert cut(puzzle, program=name, steps=0).why == ""


def test_blocks_come_first_and_are_cuts():
    puzzle = Puzzle(Shape.rectangle(6, 12), 6)
    first = list(islice(PROGRAMS["sweep"].search(puzzle, blocks_first=True), 5))
    assert [kind == "found" for kind, _ in first] == [True] * 4 + [False]
    assert not any(find_fault(puzzle, parts) for _, parts in first[:4])

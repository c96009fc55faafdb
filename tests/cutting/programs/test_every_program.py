"""What every cutting program must do. A new one joins these tests by existing."""

import math
from random import Random

import pytest
from hypothesis import given, settings

from gridwidgets.cutting import EXAMPLES, PROGRAMS, Puzzle, Shape, cut, find_fault
from gridwidgets.cutting.problems.building import built
from gridwidgets.grid import neighbours
from gridwidgets.kit.views.films import view_of
from gridwidgets.search import Run, Step
from tests.cutting.programs.checks import assert_agree, every_setting, sets_of, square_board
from tests.strategies import puzzles


def medium_puzzle(seed):
    """Too large to try every colouring, so that motions are chosen several deep."""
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


@pytest.mark.slow
@given(puzzles())
@settings(max_examples=200)
def test_every_program_agrees_with_trying_every_colouring(puzzle):
    programs = ["auto"]
    for name, program in PROGRAMS.items():
        slow = sets_of(puzzle) > {"motions": 5_000, "filters": 100_000}.get(name, math.inf)
        if name != "colourings" and not program.objection(puzzle) and not slow:
            programs += every_setting(program) if len(program.switches) < 3 else [program]
    assert_agree(puzzle, programs)
    assert Run(puzzle, "auto").advance().complete


@pytest.mark.parametrize("name", PROGRAMS)
def test_programs_are_deterministic(name):
    first, second = (Run(EXAMPLES["Square"], name).advance() for _ in range(2))
    assert (first.counts, first.results) == (second.counts, second.results)
    assert first.found_at == second.found_at != []


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize(("rows", "parts"), [(1, 2), (50, 2), (50, 1250)])
def test_the_largest_shapes_need_no_recursion(name, rows, parts):
    puzzle = Puzzle(Shape.rectangle(rows, 2500 // rows), parts)
    if not PROGRAMS[name].objection(puzzle):
        run = Run(puzzle, name).advance(steps=3000, seconds=1, limit=1)
        assert run.position > 0
        assert not any(find_fault(puzzle, found) for found in run.results)


@pytest.mark.parametrize("program", ["growth", "filters"])
@pytest.mark.parametrize(("side", "count"), [(2, 1), (3, 1), (4, 5), (5, 7), (6, 37)])
def test_quarterings_without_flips_are_counted_as_published(program, side, count):  # OEIS A006067
    result = cut(square_board(side), 4, program=program, flips=False, seconds=None)
    assert result.count("symmetry") == count


@pytest.mark.parametrize("seed", range(1, 41))
def test_the_programs_for_larger_shapes_agree_with_growth(seed):
    puzzle = medium_puzzle(seed)
    expected = set(cut(puzzle, program="growth", seconds=None).cuts)
    names = ["sweep"] + ["lazy"] * (puzzle.parts < 6 or seed % 4 > 0)
    for name in names + ["meet", "sat"] * (puzzle.parts <= 4):
        result = cut(puzzle, program=name, seconds=None)
        assert set(result.cuts) == expected, name
        assert result.counts["found"] == len(expected), name


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize(
    "example", ["Slab", "Ring", "Corner", "Comet", pytest.param("Lions", marks=pytest.mark.slow)]
)
def test_every_step_has_a_scene_a_sentence_and_a_counter(program, example):
    puzzle = EXAMPLES[example]
    if PROGRAMS[program].objection(puzzle):
        pytest.skip("the program does not take this puzzle")
    view = view_of(Run(puzzle, program))
    for number, step in zip(range(1, 400), PROGRAMS[program].search(puzzle), strict=False):
        caption = view.caption(Step(*step), number)
        assert caption[0].isupper()
        assert caption[-1] in ".!?"
        assert "{" not in caption
        assert view.scene(Step(*step)).layers
        assert step[0] in {*view.counters, "found"}

"""That the search is the one described, and that each speed-up is sound."""

import pytest
from hypothesis import given, settings

from gridwidgets.cutting import PROGRAMS, Puzzle, Shape, cut
from gridwidgets.cutting.programs.motions.tuned import cover_with
from gridwidgets.cutting.programs.packets import Packets
from gridwidgets.search import Run
from tests.cutting.programs.checks import assert_agree, every_setting, sets_of, square_board
from tests.strategies import puzzles

FILTERS = PROGRAMS["filters"]
NONE = FILTERS.using(**dict.fromkeys(FILTERS.switches, False))
LOOSE = Shape.rectangle(4, 5)
small = puzzles().filter(lambda p: sets_of(p) < 4000)


@pytest.mark.slow
@given(puzzles().filter(lambda puzzle: sets_of(puzzle) < 700))
@settings(max_examples=40)
def test_every_combination_of_switches_agrees_with_trying_every_colouring(puzzle):
    assert_agree(puzzle, every_setting(PROGRAMS["filters"]))


@pytest.mark.slow
@pytest.mark.parametrize(("side", "count"), [(2, 1), (3, 1), (4, 6), (5, 15), (6, 255), (7, 1897)])
def test_halvings_of_square_boards_are_counted_as_published(side, count):  # OEIS A003155
    assert cut(square_board(side), program="filters", seconds=None).count("symmetry") == count


@pytest.mark.slow
@given(small)
@settings(max_examples=30)
def test_with_every_switch_off_the_work_is_that_of_trying_every_set_of_motions(puzzle):
    plain, unfiltered = (Run(puzzle, program).advance().counts for program in ("motions", NONE))
    unfiltered["found"] += unfiltered.pop("again", 0)
    assert all(unfiltered[kind] == count for kind, count in plain.items())


@pytest.mark.slow
@given(small)
@settings(max_examples=60)
def test_a_set_thrown_out_for_its_colours_really_obeys_the_weights(puzzle):
    grid = puzzle.grid
    for kind, state in FILTERS.search(puzzle, common_region=False, symmetries=False):
        if kind == "colours":
            choice, why = state
            assert sum(map(why.weight, puzzle.shape)) % why.modulus
            for packet in Packets(puzzle, choice.moves).cells.values():
                assert sum(why.weight(grid.cell(cell)) for cell in packet) % why.modulus == 0


def test_a_set_thrown_out_for_its_region_has_no_cut():
    puzzle = Puzzle(Shape.rectangle(3, 4), 3)
    thrown = [s for kind, s in FILTERS.search(puzzle) if kind == "region" and len(s.moves) == 2]
    assert len(thrown) > 500
    for choice in thrown:
        assert "found" not in dict(cover_with(Packets(puzzle, choice.moves)))


@pytest.mark.parametrize(
    ("switch", "kind"),
    [
        ("common_region", "region"),
        ("symmetries", "symmetry"),
        ("colour_vectors", "colours"),
        ("forced_packets", "forced"),
        ("rarest_cell", "rarest"),
        ("remembered_failures", "remembered"),
    ],
)
def test_each_switch_has_a_counter_of_its_own_and_saves_steps(switch, kind):
    puzzle = Puzzle("###/###/###", 3) if kind == "symmetry" else Puzzle(LOOSE, connected=False)
    off, on = (Run(puzzle, NONE.using(**{switch: value})).advance() for value in (False, True))
    assert off.counts[kind] == 0 < on.counts[kind]
    assert on.position < off.position
    assert set(on.results) == set(off.results)


@pytest.mark.parametrize(
    ("rows", "parts"),
    [
        ("#####/#####/#####/#####", 2),
        ("#o###/#####/#####/###o#", 2),
        ("######/######/######/######", 3),
        ("#####/#####/##.##/#####/#####", 3),
        (".##./####/####/.##.", 4),
    ],
)
@pytest.mark.parametrize("switch", ["symmetries", "remembered_failures"])
def test_the_risky_switches_lose_nothing_on_larger_symmetric_shapes(rows, parts, switch):
    program = NONE.using(common_region=True, **{switch: True})
    assert set(cut(rows, parts, program=program).cuts) == set(
        cut(rows, parts, program="growth").cuts
    )

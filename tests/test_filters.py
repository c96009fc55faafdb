"""Programs 3 and 5: that they search what they say, and that each speed-up is sound."""

import pytest
from hypothesis import given, settings

from gridwidgets.cutting import EXAMPLES, PROGRAMS, Puzzle, Shape, cut
from gridwidgets.cutting.programs.motions.tuned import cover_with, sets_formula
from gridwidgets.cutting.programs.packets import Packets
from gridwidgets.search import Run
from tests.strategies import cells, motions, puzzles

FILTERS = PROGRAMS["filters"]
NONE = FILTERS.using(**dict.fromkeys(FILTERS.switches, False))
LOOSE = Shape.rectangle(4, 5)
small = puzzles().filter(lambda p: sets_formula(len(p.shape), p.parts, p.flips) < 4000)


@given(motions, motions, cells)
def test_motions_compose_and_invert(one, other, cell):
    assert one.after(other)(cell) == one(other(cell))
    assert one.inverse(one(cell)) == cell


@pytest.mark.parametrize(("name", "flips"), [("Slab", True), ("Slab", False), ("Crab", True)])
def test_program_3_tries_each_set_of_motions_once(name, flips):
    puzzle = Puzzle(EXAMPLES[name].shape, EXAMPLES[name].parts, flips)
    steps = PROGRAMS["motions"].search(puzzle)
    sets = [frozenset(m.motion for m in s.moves) for kind, s in steps if kind == "motions"]
    assert len(sets) == len(set(sets)) == sets_formula(len(puzzle.shape), puzzle.parts, flips)


@given(small)
@settings(max_examples=30)
def test_with_every_switch_off_program_5_does_program_3s_work(puzzle):
    three, five = (Run(puzzle, program).advance().counts for program in ("motions", NONE))
    five["found"] += five.pop("again", 0)
    assert all(five[kind] == count for kind, count in three.items())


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

import pytest

from gridwidgets.cutting import EXAMPLES, PROGRAMS, Puzzle
from gridwidgets.cutting.programs.motions.tuned import sets_formula


@pytest.mark.parametrize(("name", "flips"), [("Slab", True), ("Slab", False), ("Crab", True)])
def test_each_set_of_motions_is_tried_once(name, flips):
    puzzle = Puzzle(EXAMPLES[name].shape, EXAMPLES[name].parts, flips)
    steps = PROGRAMS["motions"].search(puzzle)
    sets = [frozenset(m.motion for m in s.moves) for kind, s in steps if kind == "motions"]
    assert len(sets) == len(set(sets)) == sets_formula(len(puzzle.shape), puzzle.parts, flips)
